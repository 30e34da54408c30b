import {type Decision, decisionId} from '../../core/decisions.js';
import {type Document, PATHS} from '../../core/documents.js';
import type {Knowledge} from '../../core/knowledge.js';
import {blocks, inline, page, table} from '../../core/markdown.js';
import type {Need} from '../../core/results.js';
import {markCitations} from '../../core/sources.js';
import {nameKey} from '../../core/text.js';
import type {Snapshot} from '../../workspace/workspace.js';
import {OUTLINE_NOTE, sourcesSection, staleNote} from '../provenance.js';
import {hasDocument} from '../publish.js';

const OWN_KNOWLEDGE = "> No web search succeeded, so this comes from the model's own knowledge.";

function standing(id: string, decisions: readonly Decision[]): string {
	const own = decisions.find(decision => decision.id === id);
	if (own?.status === 'accepted') return `Decision \`${id}\` is accepted.`;
	const locked = decisions.find(decision => decision.status === 'accepted');
	const instead = locked ? ` What stands is \`${locked.id}\`: ${inline(locked.recommendation)}` : '';
	if (own?.status === 'rejected')
		return `Decision \`${id}\` is rejected${own.why ? ` (${inline(own.why)})` : ''}.${instead}`;
	return `Decision \`${id}\` is proposed.${instead}`;
}

/** A topic's part of the report, without its heading. */
export function renderFinding({subject, result, changed}: Need<'research'>, decisions: readonly Decision[]): string {
	if (!result) return 'Not researched yet.';
	if ('document' in result.content)
		return blocks(staleNote(changed), result.content.document.replace(/^##? .*\n+/, ''));
	const content = markCitations(result.content, result.seen_urls);
	const onTopic = decisions.filter(({topic}) => nameKey(topic) === nameKey(subject));
	return blocks(
		staleNote(changed),
		!result.searched && OWN_KNOWLEDGE,
		inline(content.summary),
		'### Recommendation',
		inline(content.recommendation),
		inline(content.reason),
		standing(decisionId(subject, result.content.recommendation), onTopic),
		'### Approaches',
		table(
			['Approach', 'For', 'Against'],
			content.approaches.map(({name, pros, cons}) => [name, pros, cons]),
		),
		sourcesSection('### Sources', content.sources, result),
	);
}

export function renderReport({answers, research, decisions}: Knowledge): string {
	return page(
		`# Research report: ${inline(answers.project_name)}`,
		research.every(({result}) => !result) && OUTLINE_NOTE,
		...research.map(need => blocks(`## ${inline(need.subject)}`, renderFinding(need, decisions))),
	);
}

export function reportDocuments(snapshot: Snapshot, outline = false): Document[] {
	const {knowledge} = snapshot;
	const contents = knowledge.research.flatMap(({result}) => result?.content ?? []);
	return hasDocument(snapshot, PATHS.report, contents, outline)
		? [{path: PATHS.report, text: renderReport(knowledge)}]
		: [];
}
