import {isDeepStrictEqual} from 'node:util';
import {scanCodebase, startingAnswers} from '../../../actions/interview.js';
import type {Runner} from '../../../actions/runner.js';
import {ANSWER_KEYS, type Answers, isAnswered} from '../../../core/answers.js';
import {type Draft, readDraft} from '../../../workspace/draft.js';
import {type Form, REVIEW, toReview} from './form.js';
import {questionsFor} from './questions.js';

/** What the command line gave the interview to start from. */
export type Opening = {answers?: Partial<Answers> | undefined; notes?: string | undefined};

/** Only what the draft changed, so that it doesn't undo what a run or a pull has brought since. */
const editsIn = ({answers, base}: Draft): Partial<Answers> =>
	Object.fromEntries(
		ANSWER_KEYS.filter(key => !isDeepStrictEqual(answers[key], base[key])).map(key => [key, answers[key]]),
	);

/** The form as it first appears: a draft where it was left, a known project at its last screen, or the first question. */
export function openingForm(
	{project, flags}: Runner,
	opening: Opening,
): {form: Form; base: Answers; isResumed: boolean} {
	const base = project.read().knowledge.answers;
	const draft = readDraft(project.root);
	const scan = flags.rescan ? {existing_codebase: scanCodebase(project)} : {};
	const answers = {...(draft ? {...base, ...editsIn(draft)} : startingAnswers(project)), ...opening.answers, ...scan};
	const isResumed = draft !== undefined && !opening.answers && opening.notes === undefined;
	const form = {answers, typed: {}, at: 'project_name'};
	if (isResumed && questionsFor(answers).some(({id}) => id === draft.question)) {
		const typed = draft.typed === undefined ? {} : {[draft.question]: draft.typed};
		return {form: {answers, typed, at: draft.question}, base, isResumed};
	}
	const isKnown = draft?.question === REVIEW || isAnswered(base);
	return {form: isKnown ? toReview(form) : form, base, isResumed};
}
