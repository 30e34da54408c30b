import {age} from '../../../core/time.js';
import type {MemoryEntry} from '../../../memory/entry.js';
import {matchRanges} from '../../../memory/highlight.js';
import {type Line, restyle, sliceLine, span} from '../../text/line.js';
import {type Page, type Part, prose, stack} from '../../text/page.js';
import {dim} from '../../theme.js';

const MATCH = {bold: true, underline: true, color: 'magenta'};

/** `text` with the query's words marked. */
export function highlighted(text: string, query: string): Line {
	const whole = span(text);
	const edges = [0, ...(query ? matchRanges(whole.text, query).flat() : []), whole.text.length];
	return edges
		.slice(1)
		.flatMap((end, index) => restyle(sliceLine([whole], edges[index] ?? 0, end), index % 2 ? MATCH : {}));
}

export function entryPage({id, content, created_at, source, tags, run_id}: MemoryEntry, query: string): Page {
	const facts = [
		age(created_at),
		`id ${id}`,
		source && `from ${source}`,
		tags.map(tag => `#${tag}`).join(' '),
		run_id && `run ${run_id}`,
	];
	return stack(
		content.split('\n').map(
			(text): Part =>
				width =>
					prose(highlighted(text, query))(width),
		),
		[prose([dim(facts.filter(Boolean).join(' · '))])],
	);
}
