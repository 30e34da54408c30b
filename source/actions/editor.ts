import {join} from 'node:path';
import {FlowError} from '../core/errors.js';
import {inside} from '../workspace/paths.js';
import {runInForeground} from './foreground.js';

const NOT_FOUND = 127;

/** Opens a file of the project in the user's editor, in this terminal, and waits for it. */
export async function editFile(root: string, path: string, env: NodeJS.ProcessEnv = process.env): Promise<void> {
	inside(root, path);
	const editor = env.VISUAL || env.EDITOR || 'vi';
	// The variable may hold arguments, so the shell reads it, as git does. The path never passes through the shell.
	const code = await runInForeground('/bin/sh', ['-c', `${editor} "$@"`, editor, join(root, path)], {cwd: root, env});
	if (code !== NOT_FOUND) return;
	const remedy = 'Set `VISUAL` or `EDITOR` to your editor, and start FlowState again.';
	throw new FlowError({kind: 'editor', message: `The editor "${editor}" was not found.`, remedy});
}
