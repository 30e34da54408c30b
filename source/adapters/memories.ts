// A project's answers, decisions and results as entries of memory.
import type {Answers} from '../core/answers.js';
import type {Finding, Plan, Strategy} from '../core/content.js';
import {decisionId, type Ruling} from '../core/decisions.js';
import {PATHS} from '../core/documents.js';
import {blocks} from '../core/markdown.js';
import type {StoredResult} from '../core/results.js';
import {checkSources, markCitations} from '../core/sources.js';
import {clip, nameKey} from '../core/text.js';
import {memoryId, type NewMemory} from '../memory/entry.js';

const SUMMARY_CHARACTERS = 200;

/** A newer entry on a subject supersedes the older. */
export const SUBJECTS = {
	interview: 'interview',
	strategy: 'strategy',
	plan: 'plan',
	research: (topic: string): string => `research:${nameKey(topic)}`,
	decision: (topic: string): string => `decision:${nameKey(topic)}`,
};

export function interviewMemory(answers: Answers, run_id: string): NewMemory {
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
	const content = Object.entries(lines).flatMap(([name, text]) => (text ? [`${name}: ${text}`] : []));
	const label = {source: 'interview', tags: ['interview'], subject: SUBJECTS.interview};
	return {kind: 'decision', summary: 'Interview answers', content: content.join('\n'), run_id, ...label};
}

export function rulingMemory({id, topic, recommendation, reason, status, why, decided_at}: Ruling): NewMemory {
	const accepted = status === 'accepted';
	return {
		kind: 'decision',
		summary: clip(`${accepted ? 'Accepted' : 'Rejected'} for ${topic}`, SUMMARY_CHARACTERS),
		content: accepted ? blocks(recommendation, reason) : blocks(`Ruled out: ${recommendation}`, why && `Why: ${why}`),
		source: 'decisions',
		tags: [status],
		metadata: {decision: id},
		// A topic has one accepted decision, and any number of rejected ones.
		subject: accepted ? SUBJECTS.decision(topic) : `rejected:${id}`,
		created_at: decided_at,
	};
}

const findingText = ({summary, approaches, recommendation, reason, sources}: Finding, seenUrls: string[]): string =>
	blocks(
		`Recommendation: ${recommendation} ${reason}`,
		summary,
		approaches.map(({name, pros, cons}) => `${name}. For: ${pros} Against: ${cons}`).join('\n'),
		checkSources(sources, seenUrls)
			.map(({url, seen}) => `${url} (${seen ? 'seen' : 'not verified'})`)
			.join('\n'),
	);

const strategyText = ({reason, problem_clarity, ten_x_potential, feasibility, risks}: Strategy): string =>
	blocks(
		reason,
		problem_clarity,
		ten_x_potential,
		feasibility,
		risks.map(({risk, mitigation}) => `Risk: ${risk} Mitigation: ${mitigation}`).join('\n'),
	);

const planText = ({phases}: Plan): string =>
	blocks(...phases.map(({name, goal, requirements}) => [`${name}: ${goal}`, ...requirements].join('\n- ')));

export function resultMemory(result: Exclude<StoredResult, {step: 'notes'}>, rulings: readonly Ruling[]): NewMemory {
	const origin = {tags: [result.step], run_id: result.run_id, created_at: result.created_at};
	if (result.step === 'gsd') {
		const content = planText(result.content);
		return {...origin, kind: 'decision', summary: 'Roadmap', content, source: PATHS.roadmap, subject: SUBJECTS.plan};
	}
	if (result.step === 'strategy') {
		const {content} = result;
		const entry = {...origin, kind: result.step, source: PATHS.strategy, subject: SUBJECTS.strategy};
		if ('document' in content) return {...entry, summary: 'Pressure-test', content: content.document};
		return {
			...entry,
			summary: `Pressure-test: ${content.verdict}`,
			content: strategyText(markCitations(content, result.seen_urls)),
		};
	}

	const {content, subject: topic} = result;
	const summary = clip(topic, SUMMARY_CHARACTERS);
	const entry = {...origin, kind: result.step, summary, source: PATHS.report, subject: SUBJECTS.research(topic)};
	if ('document' in content) return {...entry, content: content.document};
	const id = decisionId(topic, content.recommendation);
	const rejection = rulings.find(ruling => ruling.id === id && ruling.status === 'rejected');
	return {
		...entry,
		content: findingText(markCitations(content, result.seen_urls), result.seen_urls),
		superseded_by: rejection && memoryId(rulingMemory(rejection)),
	};
}
