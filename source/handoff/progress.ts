import {PATHS} from '../core/documents.js';
import {GSD_PATHS, readField, readText} from './files.js';
import {readPhaseFolders, readWork} from './phase-folders.js';
import {type ListedPhase, listPhases} from './roadmap-reader.js';

export type PhaseStatus = 'not started' | 'planned' | 'executed' | 'verified';

export type PhaseProgress = {number: string; name: string; status: PhaseStatus; plans: number; summaries: number};

/** A phase's progress, with the evidence that decides what to do about it. */
export type Standing = Pick<ListedPhase, 'written' | 'ticked'> & {
	phase: PhaseProgress;
	verification: string | undefined;
};

export const readMilestone = (root: string): string | undefined =>
	readField(root, GSD_PATHS.state, 'milestone')?.toLowerCase();

export const readRoadmap = (root: string): ListedPhase[] =>
	listPhases(readText(root, PATHS.roadmap) ?? '', readMilestone(root));

function statusOf({plans, summaries, verification}: ReturnType<typeof readWork>, ticked: boolean): PhaseStatus {
	if (summaries < plans) return 'planned';
	if (verification === 'passed') return 'verified';
	return plans > 0 || ticked ? 'executed' : 'not started';
}

export function readStandings(root: string): Standing[] {
	const folders = readPhaseFolders(root);
	return readRoadmap(root)
		.filter(({current}) => current)
		.map(({number, written, name, ticked}) => {
			const folder = folders.find(candidate => candidate.number === number);
			const work = folder ? readWork(root, folder) : {plans: 0, summaries: 0, verification: undefined};
			const {plans, summaries, verification} = work;
			return {phase: {number, name, status: statusOf(work, ticked), plans, summaries}, written, ticked, verification};
		});
}

/** The phases of the milestone that GSD is working on. Shipped milestones and the backlog are left out. */
export const readProgress = (root: string): PhaseProgress[] => readStandings(root).map(({phase}) => phase);
