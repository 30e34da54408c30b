import {nameKey, oneLine} from './text.js';

export const LIST_MARKER = /^\s*(?:(?:[-*+–—]|\(?\d{1,2}[.)]|\[[ xX]\])(?:\s+|$)|(?:[•‣◦・]|\d{1,2}[．）])\s*)+/;

const BRACKETS = new Map(['()', '[]', '{}', '（）', '【】'].map(pair => [pair.charAt(0), pair.charAt(1)]));
const QUOTES = new Map(
	['""', "''", '``', '“”', '‘’', '«»', '「」', '『』'].map(pair => [pair.charAt(0), pair.charAt(1)]),
);
const WORD = /[\p{Script=Latin}\p{N}]/u;

/** Where the bracket or quote that opens at `start` closes. One that never closes encloses nothing. */
function endOfEnclosure(line: string, start: number): number {
	const opener = line.charAt(start);
	const bracket = BRACKETS.get(opener);
	// After a letter or digit, a quote mark is an apostrophe or means inches.
	const closer = bracket ?? (WORD.test(line.charAt(start - 1)) ? undefined : QUOTES.get(opener));
	if (!closer) return start;
	let depth = 1;
	for (let index = start + 1; index < line.length; index++) {
		const character = line.charAt(index);
		if (character === closer && (bracket || !WORD.test(line.charAt(index + 1)))) depth--;
		else if (bracket && character === opener) depth++;
		if (depth === 0) return index;
	}
	return start;
}

const groupsThousands = (line: string, index: number): boolean =>
	/^\d,\d{3}(?!\d)/.test(line.slice(Math.max(0, index - 1), index + 5));

function splitAtCommas(line: string): string[] {
	const items: string[] = [];
	let start = 0;
	for (let index = 0; index < line.length; index++) {
		if (',，、'.includes(line.charAt(index)) && !groupsThousands(line, index)) {
			items.push(line.slice(start, index));
			start = index + 1;
		} else {
			index = endOfEnclosure(line, index);
		}
	}
	return [...items, line.slice(start)];
}

const unquote = (item: string): string => item.trim().replace(/^"([^"]*)"$|^'([^']*)'$|^“([^”]*)”$/, '$1$2$3');

/** Items without their bullets, numbers and trailing commas, each once. */
export function tidyList(items: readonly string[]): string[] {
	const tidy = new Map<string, string>();
	for (const raw of items) {
		const item = oneLine(raw)
			.replace(/(?<![,，、 ])[,，、 ]+$/, '')
			.replace(LIST_MARKER, '');
		if (item && !tidy.has(nameKey(item))) tidy.set(nameKey(item), item);
	}
	return [...tidy.values()];
}

/** Splits at line ends, and at commas outside brackets, quotes and numbers. */
export const splitList = (text: string): string[] =>
	tidyList(text.split(/[\r\n]+/).flatMap(line => splitAtCommas(line.replace(LIST_MARKER, '')).map(unquote)));
