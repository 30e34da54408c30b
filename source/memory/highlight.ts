import {queryWords} from './search/query.js';
import {respellings} from './search/typos.js';
import {termOf, type Word, wordsOf} from './search/words.js';

/** Where the query's words are in a text: `[start, end)` in UTF-16 units, in order and never overlapping. */
export function matchRanges(text: string, query: string): [start: number, end: number][] {
	const words = wordsOf(text);
	const byTerm = new Map<string, Word[]>();
	for (const word of words) {
		const term = termOf(word.text);
		const same = byTerm.get(term);
		if (same) same.push(word);
		else byTerm.set(term, [word]);
	}

	const asked = new Map(queryWords(query).map(word => [word.text, word]));
	const matches = [...asked.values()].flatMap(({text: typed, whole, open}) => {
		const exact = byTerm.get(termOf(typed)) ?? [];
		const completes = open && (typed.length > 2 || exact.length === 0);
		const found = completes ? exact.concat(words.filter(word => word.text.startsWith(typed))) : exact;
		// A short word is one slip away from too many others.
		if (found.length > 0 || !whole || typed.length < 5) return found;
		const spellings = new Set(respellings(typed));
		return words.filter(word => spellings.has(word.text));
	});

	const ranges: [number, number][] = [];
	for (const {start, end} of matches.sort((a, b) => a.start - b.start)) {
		const last = ranges.at(-1);
		if (last && start <= last[1]) last[1] = Math.max(last[1], end);
		else ranges.push([start, end]);
	}
	return ranges;
}
