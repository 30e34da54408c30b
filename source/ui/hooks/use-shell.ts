import {createContext, type ReactElement, use} from 'react';

/** What any screen may ask of the app around it. */
export type Shell = {
	/** Says that something was done. It stays until the next key. */
	notify: (message: string) => void;
	/** Lays a dialog over the screen, or takes it away. */
	show: (dialog: ReactElement | undefined) => void;
	/** Does something that may fail, and explains the failure if it does. A string that it returns is a notice. */
	attempt: (task: () => unknown) => Promise<void>;
};

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
	const shell = use(ShellContext);
	if (!shell) throw new Error('A screen was rendered outside the shell.');
	return shell;
}
