import {parseAnswers} from '../../core/answer-input.js';
import type {Answers} from '../../core/answers.js';
import {FlowError} from '../../core/errors.js';
import {characterCount, enforceLimit, LIMITS} from '../../core/limits.js';
import {tidyList} from '../../core/lists.js';
import {findNeed, isFresh, type Need, type StoredResult} from '../../core/results.js';
import {nameKey, oneLine, printable} from '../../core/text.js';
import type {Workspace} from '../../workspace/workspace.js';
import {type Caller, fulfil} from '../fulfil.js';
import {notesRequest, type Suggestions, suggestionsRequest} from './prompt.js';

const notesNeed = (results: readonly StoredResult[], notes: string): Need<'notes'> =>
	findNeed(results, 'notes', '', {version: 1, notes: printable(notes).replace(/\s+/g, ' ').trim()});

/** The answers that an earlier call drafted from these notes. Those that it left empty keep their stored values. */
export function storedDraft(results: readonly StoredResult[], notes: string): Partial<Answers> | undefined {
	const need = notesNeed(results, notes);
	if (!need.result || !isFresh(need)) return undefined;
	return parseAnswers(
		Object.fromEntries(Object.entries(need.result.content).filter(([, value]) => String(value ?? '') !== '')),
	);
}

export function notesAsProblem(notes: string): Partial<Answers> {
	const what = 'Without a model the notes become core_problem, which then';
	enforceLimit(what, characterCount(notes.trim()), LIMITS.answerCharacters, 'characters');
	return parseAnswers({core_problem: notes});
}

/** Drafts the answers from the user's notes in one call, which is stored like any other. */
export async function draftAnswers(caller: Caller, workspace: Workspace, notes: string): Promise<Partial<Answers>> {
	const call = await fulfil(caller, workspace, notesNeed(workspace.results, notes), () => notesRequest(notes));
	if (call.how === 'failed') {
		const {kind, message, remedy} = call.problem;
		// There are no answers yet for `retry` to work with.
		throw new FlowError({kind, message, remedy: remedy.replace('flowstate retry', 'flowstate init --from FILE')});
	}
	return storedDraft(workspace.results, notes) ?? notesAsProblem(notes);
}

/** Topics and milestones that the answers lack, and questions that would change the plan. */
export async function askForSuggestions({bridge}: Caller, answers: Answers): Promise<Suggestions> {
	const answer = await bridge.run({...suggestionsRequest(answers), subject: 'suggestions'});
	if (!answer.success) throw new FlowError(answer.problem);
	const beyond = (known: string[], suggested: string[]): string[] =>
		tidyList(suggested).filter(item => !known.some(other => nameKey(other) === nameKey(item)));
	const {topics, milestones, questions} = answer.data;
	return {
		topics: beyond(answers.research_focus, topics),
		milestones: beyond(answers.milestones, milestones),
		questions: questions.map(oneLine),
	};
}
