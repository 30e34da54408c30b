import {setImmediate} from 'node:timers/promises';
import type {AppProps} from 'ink';

let isHandedOver = false;

/** While another program has the terminal, Ctrl+C and Ctrl+Z are meant for that program. */
export const hasTerminal = (): boolean => !isHandedOver;

/** Gives the terminal to `task` as the shell left it, and takes it back afterwards. */
export async function handOver(suspendTerminal: AppProps['suspendTerminal'], task: () => unknown): Promise<void> {
	if (isHandedOver) return;
	isHandedOver = true;
	try {
		await suspendTerminal(async () => {
			// Ink stops listening, but Node goes on reading, and would take the other program's first keys.
			await setImmediate();
			process.stdin.pause();
			await setImmediate();
			await task();
		});
	} finally {
		isHandedOver = false;
	}
}
