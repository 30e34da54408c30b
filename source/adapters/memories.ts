// What a project puts into memory. It all derives from flowstate.json and the stored results, so a clone can refill it.
import {type Answers, isAnswered} from '../core/answers.js';
import type {Ruling} from '../core/decisions.js';
import {decisionId} from '../core/decisions.js';
import {PATHS} from '../core/documents.js';
import {blocks} from '../core/markdown.js';
import type {Need, StoredResult} from '../core/results.js';
import {checkSources} from '../core/sources.js';
import {clip, nameKey} from '../core/text.js';
import {memoryId, type NewMemory} from '../memory/entry.js';
import type {MemoryStore} from '../memory/store.js';
import type {Snapshot} from '../workspace/workspace.js';

/** A newer entry on a subject supersedes the older. */
export const SUBJECTS = {
	interview: 'interview',
	strategy: 'strategy',
	plan: 'plan',
	research: (topic: string): string => `research:${nameKey(topic)}`,
	decision: (topic: string): string => `decision:${nameKey(topic)}`,
};

type Memory = NewMemory & Required<Pick<NewMemory, 'kind' | 'summary'>>;

const origin = ({run_id, created_at}: StoredResult): Partial<NewMemory> => ({
	run_id,
	created_at: created_at || undefined,
});

function interviewMemory(answers: Answers, run_id: string): Memory {
	const lines = {
		Project: answers.project_name,
		Problem: answers.core_problem,
		Vision: answers.ten_x_vision,
		Topics: answers.research_focus.join('; '),
		Milestones: answers.milestones.join('; '),
		Architecture: answers.architecture_pattern,
		'Coverage target': `${answers.test_coverage}%`,
		'Existing codebase': answers.existing_codebase,
		Clarifications: answers.clarifications.map(({question, answer}) => `${question} ${answer}`).join('; '),
	};
	const content = Object.entries(lines)
		.flatMap(([name, text]) => (text ? [`${name}: ${text}`] : []))
		.join('\n');
	return {
		kind: 'decision',
		summary: 'Interview answers',
		content,
		source: 'interview',
		tags: ['interview'],
		subject: SUBJECTS.interview,
		run_id,
	};
}

function rulingMemory({id, topic, recommendation, reason, status, why, decided_at}: Ruling): Memory {
	const accepted = status === 'accepted';
	return {
		kind: 'decision',
		summary: clip(`${accepted ? 'Accepted' : 'Rejected'} for ${topic}`, 200),
		content: accepted ? blocks(recommendation, reason) : blocks(`Ruled out: ${recommendation}`, why && `Why: ${why}`),
		source: 'decisions',
		tags: [status, id],
		// A topic has one accepted decision, and any number of rejected ones.
		subject: accepted ? SUBJECTS.decision(topic) : `rejected:${id}`,
		created_at: decided_at,
	};
}

function findingMemory({subject: topic, result}: Need<'research'>, rulings: readonly Ruling[]): Memory[] {
	// The Python FlowState's documents are in its memory.db already.
	if (!result || 'document' in result.content) return [];
	const {summary, approaches, recommendation, reason, sources} = result.content;
	const id = decisionId(topic, recommendation);
	const rejection = rulings.find(ruling => ruling.id === id && ruling.status === 'rejected');
	const content = blocks(
		`Recommendation: ${recommendation} ${reason}`,
		summary,
		approaches.map(({name, pros, cons}) => `${name}. For: ${pros} Against: ${cons}`).join('\n'),
		checkSources(sources, result.seen_urls)
			.map(({url, seen}) => `${url} (${seen ? 'seen' : 'not verified'})`)
			.join('\n'),
	);
	const superseded_by = rejection && memoryId(rulingMemory(rejection));
	const subject = SUBJECTS.research(topic);
	return [
		{
			kind: 'research',
			summary: clip(topic, 200),
			content,
			source: PATHS.report,
			tags: ['research'],
			subject,
			superseded_by,
			...origin(result),
		},
	];
}

function strategyMemory({result}: Need<'strategy'>): Memory[] {
	if (!result || 'document' in result.content) return [];
	const {verdict, reason, problem_clarity, ten_x_potential, feasibility, risks} = result.content;
	const riskLines = risks.map(({risk, mitigation}) => `Risk: ${risk} Mitigation: ${mitigation}`).join('\n');
	const content = blocks(reason, problem_clarity, ten_x_potential, feasibility, riskLines);
	return [
		{
			kind: 'strategy',
			summary: `Pressure-test: ${verdict}`,
			content,
			source: PATHS.strategy,
			tags: ['strategy'],
			subject: SUBJECTS.strategy,
			...origin(result),
		},
	];
}

function planMemory({result}: Need<'gsd'>): Memory[] {
	if (!result) return [];
	const phases = result.content.phases.map(({name, goal, requirements}) =>
		[`${name}: ${goal}`, ...requirements].join('\n- '),
	);
	return [
		{
			kind: 'decision',
			summary: 'Roadmap',
			content: blocks(...phases),
			source: PATHS.roadmap,
			tags: ['gsd'],
			subject: SUBJECTS.plan,
			...origin(result),
		},
	];
}

/** Retires what a ruling has overtaken, but which no newer entry on the same subject replaces. */
function retireOvertaken(memory: MemoryStore, rulings: readonly Ruling[], interview: Memory): void {
	const standing = new Map(rulings.map(ruling => [ruling.id, memoryId(rulingMemory(ruling))]));
	for (const {id, tags} of memory.list({source: 'decisions'})) {
		const successor = standing.get(tags[1] ?? '');
		if (successor && successor !== id) memory.supersede([id], successor);
	}
	const earlierAnswers = memory.list({source: 'interview'}).filter(({subject}) => subject === '');
	if (earlierAnswers.length > 0)
		memory.supersede(
			earlierAnswers.map(({id}) => id),
			memoryId(interview),
		);
}

/** Brings memory in line with the project. Running it again adds nothing, and what was forgotten stays so. */
export function remember(memory: MemoryStore, {state, knowledge}: Snapshot, runId = ''): void {
	if (!isAnswered(knowledge.answers)) return;
	const interview = interviewMemory(knowledge.answers, runId);
	const memories = [
		interview,
		...state.decisions.map(rulingMemory),
		...knowledge.research.flatMap(need => findingMemory(need, state.decisions)),
		...strategyMemory(knowledge.strategy),
		...planMemory(knowledge.plan),
	];
	const forgotten = new Set(state.forgotten_memories);
	memory.addAll(memories.filter(entry => !forgotten.has(memoryId(entry))));
	// A teammate's forgetting arrives through git.
	if (forgotten.size > 0) memory.forget([...forgotten]);
	retireOvertaken(memory, state.decisions, interview);
}
