import {type Document, PATHS} from '../../core/documents.js';
import type {Knowledge} from '../../core/knowledge.js';
import {blocks, inline, page, paragraphs, section} from '../../core/markdown.js';
import {markCitations} from '../../core/sources.js';
import {listInWords} from '../../core/text.js';
import type {Snapshot} from '../../workspace/workspace.js';
import {OUTLINE_NOTE, sourcesSection, staleNote} from '../provenance.js';
import {hasDocument} from '../publish.js';

const outline = ({answers}: Knowledge): string =>
	blocks(
		OUTLINE_NOTE,
		'The idea has not been pressure-tested, so there is no verdict yet.',
		section('## The problem to test', paragraphs(answers.core_problem)),
		section('## The vision to test', paragraphs(answers.ten_x_vision)),
	);

function body(knowledge: Knowledge): string {
	const {result, changed} = knowledge.strategy;
	if (!result) return outline(knowledge);
	const content = markCitations(result.content, result.seen_urls);
	if ('document' in content) return blocks(staleNote(changed), content.document.replace(/^# .*\n+/, ''));

	const {missing} = result;
	const risks = content.risks.map(
		({risk, mitigation}, index) => `${index + 1}. ${inline(risk)}\n   - Mitigation: ${inline(mitigation)}`,
	);
	return blocks(
		staleNote(changed),
		missing.length > 0 && `> Missing when this was written: ${inline(listInWords(missing))}.`,
		!result.searched && "> No web search succeeded, so this rests on the research and the model's own knowledge.",
		section(`## Verdict: ${content.verdict}`, paragraphs(content.reason)),
		section('## Problem clarity', paragraphs(content.problem_clarity)),
		section('## 10x potential', paragraphs(content.ten_x_potential)),
		section('## Feasibility', paragraphs(content.feasibility)),
		section('## Top risks', risks.join('\n')),
		sourcesSection('## Sources', content.sources, result),
	);
}

export const renderStrategy = (knowledge: Knowledge): string =>
	page(`# Strategy: ${inline(knowledge.answers.project_name)}`, body(knowledge));

export function strategyDocuments(snapshot: Snapshot, isOutline = false): Document[] {
	const {knowledge} = snapshot;
	const {result} = knowledge.strategy;
	const wanted = hasDocument(snapshot, PATHS.strategy, result ? [result.content] : [], isOutline);
	return wanted ? [{path: PATHS.strategy, text: renderStrategy(knowledge)}] : [];
}
