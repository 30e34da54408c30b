import type {Knowledge} from '../core/knowledge.js';
import {type AnyNeed, isFresh} from '../core/results.js';
import type {State} from '../core/state.js';
import {listInWords} from '../core/text.js';
import {isForced, type RunOptions} from './options.js';
import {allSteps, isBuiltIn, isSettled} from './steps.js';

export type DueCall = {step: string; subject: string; reason: string};

export const describeDueCall = ({step, subject, reason}: DueCall): string =>
	`${step}${subject && ` "${subject}"`}: ${reason}`;

/** The calls that a run would make, each with its reason. */
export function dueCalls(knowledge: Knowledge, options: Pick<RunOptions, 'force'> = {}): DueCall[] {
	const due: DueCall[] = [];
	const reasonFor = (need: AnyNeed): string | undefined => {
		if (!need.result) return 'not run yet';
		if (!isFresh(need)) return `${listInWords(need.changed)} changed`;
		if (isForced(options, need.step, need.subject)) return 'redo requested';
		const upstream = due.find(({step}) => step in (need.result?.inputs ?? {}));
		return upstream && `${upstream.step} will change`;
	};
	for (const need of [...knowledge.research, knowledge.strategy, knowledge.plan]) {
		const reason = reasonFor(need);
		if (reason) due.push({step: need.step, subject: need.subject, reason});
	}
	return due;
}

/** The custom steps that a run would start. What they will call is their own affair. */
export const dueCustomSteps = (
	state: State,
	options: Pick<RunOptions, 'adapters' | 'dryRun' | 'retry' | 'force'>,
): DueCall[] =>
	allSteps(options.adapters)
		.filter(({name}) => !isBuiltIn(name) && !isSettled(state, name, options))
		.map(({name}) => ({step: name, subject: '', reason: 'a custom step, which may make any number of calls'}));
