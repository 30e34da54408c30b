import {basename} from 'node:path';
import {type AnswersInput, parseAnswer, parseAnswers} from '../core/answer-input.js';
import {answersSchema, isAnswered} from '../core/answers.js';
import {badInput} from '../core/errors.js';
import type {State} from '../core/state.js';
import type {Snapshot} from './workspace.js';

/** The stored answers with the given ones laid over them. A key left out keeps its value. */
export function settleAnswers(
	{root, state}: Pick<Snapshot, 'root' | 'state'>,
	given: AnswersInput,
): State['interview'] {
	// The stored ones are checked too, since flowstate.json can be edited by hand.
	const answers = {
		...state.interview,
		...parseAnswers({...answersSchema.parse(state.interview), ...parseAnswers(given)}),
	};
	if (!isAnswered(answers)) {
		throw badInput(
			'core_problem is missing, and it is the one answer that FlowState needs.',
			'Add `core_problem: what hurts, and whom`.',
		);
	}
	return {...answers, project_name: answers.project_name || parseAnswer('project_name', basename(root)) || 'Project'};
}
