import {clip, oneLine} from '../core/text.js';
import {AGENT_SOURCE, type MemoryEntry} from '../memory/entry.js';
import {matchRanges} from '../memory/highlight.js';
import {columns} from './columns.js';

const EXCERPT_CHARACTERS = 150;

function excerpt(content: string, query: string): string {
	const text = oneLine(content);
	const [at = 0] = matchRanges(text, query)[0] ?? [];
	const start = at < EXCERPT_CHARACTERS / 2 ? 0 : Math.max(text.lastIndexOf(' ', at - 30) + 1, at - 50);
	return `${start > 0 ? '…' : ''}${clip(text.slice(start), EXCERPT_CHARACTERS)}`;
}

export const searchLines = (entries: readonly MemoryEntry[], query: string): string[] =>
	entries.flatMap(({id, kind, summary, content, source, created_at}) => [
		`${id}  ${kind.padEnd(8)}  ${created_at.slice(0, 10)}  ${source === AGENT_SOURCE ? "(an agent's note) " : ''}${clip(oneLine(summary), 100)}`,
		...(oneLine(content) === oneLine(summary) ? [] : [`  ${excerpt(content, query)}`]),
	]);

export function entryLines(entry: MemoryEntry): string[] {
	const fields = {
		Id: entry.id,
		Kind: entry.kind,
		Source: entry.source,
		Tags: entry.tags.join(', '),
		Run: entry.run_id,
		Created: entry.created_at,
		'Superseded by': entry.superseded_by ?? '',
	};
	return [
		entry.summary,
		...columns(
			Object.entries(fields).filter(([, value]) => value),
			'  ',
		),
		'',
		entry.content,
	];
}
