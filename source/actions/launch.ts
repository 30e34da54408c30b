import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {locateClaude, NOT_INSTALLED} from '../claude/locate.js';
import {withoutNesting} from '../claude/request.js';
import {EXIT, FlowError} from '../core/errors.js';
import type {Launch} from '../handoff/launch.js';

/** Starts Claude Code on a GSD command, in this terminal, and returns its exit code. */
export async function startClaude(
	root: string,
	{command}: Launch,
	env: NodeJS.ProcessEnv = process.env,
): Promise<number> {
	const program = locateClaude(env);
	if (!program) throw new FlowError(NOT_INSTALLED);
	const child = spawn(program, [command], {cwd: root, env: withoutNesting(env), stdio: 'inherit'});

	// Ctrl+C reaches the whole foreground group, and is meant for Claude Code alone.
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
