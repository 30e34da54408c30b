import {existsSync} from 'node:fs';
import {join, resolve} from 'node:path';
import {PATHS} from '../core/documents.js';
import {badInput, FlowError} from '../core/errors.js';
import {clip, oneLine, plural, shellQuote} from '../core/text.js';
import {GSD_PATHS} from './files.js';
import {findInstallation} from './installation.js';
import {plainNumber} from './phase-folders.js';
import {type PhaseProgress, readStandings, type Standing} from './progress.js';

export type Launch = {
	/** The slash command, as the installed GSD spells it. */
	command: string;
	/** A line for the shell that starts Claude Code on the command. */
	shell: string;
	phase: PhaseProgress | undefined;
	/** Why this is the thing to do, in one line. */
	reason: string;
	/** How to install GSD, where it is missing. */
	install: string | undefined;
	companions: string[];
};

type Move = Pick<Launch, 'phase' | 'reason'> & {action: string};

const INSTALL = 'GSD is not installed. Install it with `npx @opengsd/gsd-core@latest --claude --global`.';

const isDone = ({phase, ticked}: Standing): boolean =>
	phase.status === 'verified' || (ticked && phase.status === 'executed');

function moveFor(standing: Standing): Move {
	// The older GSD finds `Phase 02.1` in the roadmap only by that spelling.
	const {phase, written, verification} = standing;
	const {number, status, plans, summaries} = phase;
	const move = (action: string, why: string): Move => ({
		action,
		phase,
		reason: `Phase ${number} (${phase.name}) ${why}.`,
	});
	if (status === 'not started') return move(`plan-phase ${written}`, 'has no plan yet');
	if (status === 'planned')
		return move(`execute-phase ${written}`, `has ${plural(plans - summaries, 'plan')} to execute`);
	if (isDone(standing)) return move('progress', 'is done, so GSD will show what is left');
	if (verification === 'gaps_found')
		return move(`plan-phase ${written} --gaps`, 'failed verification, and its gaps need a plan');
	if (verification === 'human_needed') return move(`verify-work ${written}`, 'waits for you to check it');
	// With every plan summarised, execute-phase goes straight to verification.
	return move(`execute-phase ${written}`, 'is executed, but not verified');
}

function chosenMove(standings: Standing[], typed: string): Move {
	const standing = standings.find(({phase}) => phase.number === plainNumber(typed.trim()));
	if (standing) return moveFor(standing);
	const phases = standings.map(({phase}) => `\n  ${phase.number}  ${phase.name}`).join('');
	throw badInput(
		`The roadmap has no phase "${clip(oneLine(typed), 40)}".`,
		phases ? `Choose one of these:${phases}` : 'It has no open phases. Run `flowstate launch gsd` for the next step.',
	);
}

function nextMove(root: string, standings: Standing[], prefix: string): Move {
	const open = standings.find(standing => !isDone(standing));
	if (open) return moveFor(open);
	if (!existsSync(join(root, GSD_PATHS.nextMilestone))) {
		return {action: 'progress', phase: undefined, reason: 'No phase is open, so GSD will show what is left.'};
	}
	// new-milestone clears the phase folders, which is why it waits until they are all done.
	const archive = standings.length > 0 ? ` To archive the finished phases first, run ${prefix}complete-milestone.` : '';
	return {
		action: 'new-milestone',
		phase: undefined,
		reason: `No phase is open, and new milestones are waiting.${archive}`,
	};
}

/** The GSD command for a phase, or for the next thing to do. */
export function planLaunch(root: string, options: {phase?: string; env?: NodeJS.ProcessEnv} = {}): Launch {
	// Between two milestones GSD may have archived the roadmap.
	if (![PATHS.roadmap, GSD_PATHS.shipped].some(path => existsSync(join(root, path)))) {
		throw new FlowError({
			kind: 'no-roadmap',
			message: 'This project has no roadmap yet.',
			remedy: 'Run `flowstate init`.',
		});
	}
	const {prefix: installed, companions} = findInstallation(root, options.env ?? process.env);
	const prefix = installed ?? '/gsd-';
	const standings = readStandings(root);
	const {action, phase, reason} =
		options.phase === undefined ? nextMove(root, standings, prefix) : chosenMove(standings, options.phase);
	const command = prefix + action;
	const shell = `cd ${shellQuote(resolve(root))} && claude ${shellQuote(command)}`;
	return {command, shell, phase, reason, install: installed ? undefined : INSTALL, companions};
}
