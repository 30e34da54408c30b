import {type SpawnOptions, spawn} from 'node:child_process';
import {once} from 'node:events';
import {EXIT} from '../core/errors.js';

/** Runs a program in this terminal, and returns its exit code. */
export async function runInForeground(program: string, args: string[], options: SpawnOptions): Promise<number> {
	const child = spawn(program, args, {...options, stdio: 'inherit'});

	// Ctrl+C reaches the whole foreground group, and is meant for that program alone.
	const ignore = (): void => {};
	const pass = (signal: NodeJS.Signals): boolean => child.kill(signal);
	process.on('SIGINT', ignore).on('SIGTERM', pass).on('SIGHUP', pass);
	try {
		const [code] = await once(child, 'exit');
		return code ?? EXIT.interrupted;
	} finally {
		process.off('SIGINT', ignore).off('SIGTERM', pass).off('SIGHUP', pass);
	}
}
