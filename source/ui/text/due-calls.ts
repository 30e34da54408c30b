import type {StepInfo} from '../../core/events.js';
import {plural} from '../../core/text.js';
import type {DueCall} from '../../pipeline/due-calls.js';
import {dim} from '../theme.js';
import {type Line, span} from './line.js';

/** The calls that a run would make, one line for those that share a step and a reason. */
export function dueCallLines(calls: readonly DueCall[], steps: readonly StepInfo[]): Line[] {
	const isAlike = (a: DueCall) => (b: DueCall) => a.step === b.step && a.reason === b.reason;
	return calls
		.filter(call => calls.find(isAlike(call)) === call)
		.map(call => {
			const {length} = calls.filter(isAlike(call));
			const label = steps.find(({name}) => name === call.step)?.label ?? call.step;
			const subject = length > 1 ? plural(length, 'topic') : call.subject;
			return [span(subject ? `${label}: ${subject}` : label), dim(` · ${call.reason}`)];
		});
}
