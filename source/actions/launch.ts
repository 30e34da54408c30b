import {locateClaude, NOT_INSTALLED} from '../claude/locate.js';
import {withoutNesting} from '../claude/request.js';
import {FlowError} from '../core/errors.js';
import type {Launch} from '../handoff/launch.js';
import {runInForeground} from './foreground.js';

/** Starts Claude Code on a GSD command, in this terminal, and returns its exit code. */
export async function startClaude(
	root: string,
	{command}: Launch,
	env: NodeJS.ProcessEnv = process.env,
): Promise<number> {
	const program = locateClaude(env);
	if (!program) throw new FlowError(NOT_INSTALLED);
	return runInForeground(program, [command], {cwd: root, env: withoutNesting(env)});
}
