import {notesAsProblem, storedDraft} from '../adapters/interview/interviewer.js';
import {deriveKnowledge, type Knowledge} from '../core/knowledge.js';
import {type AnyNeed, isFresh} from '../core/results.js';
import {listInWords} from '../core/text.js';
import {projectOf} from '../workspace/project.js';
import {answersFor} from './answers.js';
import {isForced, type RunOptions} from './options.js';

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

/** What `runPipeline` would call with these options. It calls nothing and writes nothing. */
export async function previewPipeline(options: RunOptions): Promise<DueCall[]> {
	const snapshot = projectOf(options.root).read();
	const {notes} = options;
	const drafted = notes === undefined ? {} : storedDraft(snapshot.results, notes);
	const answers = await answersFor(snapshot, options, drafted ?? notesAsProblem(notes?.slice(0, 1000) ?? ''));
	const calls = dueCalls(deriveKnowledge(answers, snapshot.results, snapshot.state.decisions), options);
	const drafting = {
		step: 'interview',
		subject: '',
		reason: 'the notes are new, and their topics will decide the research calls',
	};
	return drafted ? calls : [drafting, ...calls];
}
