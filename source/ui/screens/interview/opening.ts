import {scanCodebase, startingAnswers} from '../../../actions/interview.js';
import type {Runner} from '../../../actions/runner.js';
import {type Answers, isAnswered} from '../../../core/answers.js';
import {readDraft} from '../../../workspace/draft.js';
import {type Form, REVIEW, toReview} from './form.js';
import {questionsFor} from './questions.js';

/** What the command line gave the interview to start from. */
export type Opening = {answers?: Partial<Answers> | undefined; notes?: string | undefined};

/** The form as it first appears: a draft where it was left, a known project at its last screen, or the first question. */
export function openingForm({project, flags}: Runner, opening: Opening): {form: Form; isResumed: boolean} {
	const draft = readDraft(project.root);
	const scan = flags.rescan ? {existing_codebase: scanCodebase(project)} : {};
	const answers = {...(draft?.answers ?? startingAnswers(project)), ...opening.answers, ...scan};
	const isResumed = draft !== undefined && !opening.answers && opening.notes === undefined;
	const form = {answers, typed: {}, at: 'project_name'};
	if (isResumed && questionsFor(answers).some(({id}) => id === draft.question)) {
		const typed = draft.typed === undefined ? {} : {[draft.question]: draft.typed};
		return {form: {answers, typed, at: draft.question}, isResumed};
	}
	const isKnown = draft?.question === REVIEW || isAnswered(project.read().knowledge.answers);
	return {form: isKnown ? toReview(form) : form, isResumed};
}
