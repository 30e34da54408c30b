import {nameKey, oneLine} from './text.js';

export const LIST_MARKER = /^\s*(?:(?:[-*+–—]|\(?\d{1,2}[.)]|\[[ xX]\])(?:\s+|$)|(?:[•‣◦・]|\d{1,2}[．）])\s*)+/;

const BRACKETS = new Map(['()', '[]', '{}', '（）', '【】'].map(pair => [pair.charAt(0), pair.charAt(1)]));
const QUOTES = new Map(
	['""', "''", '``', '“”', '‘’', '«»', '「」', '『』'].map(pair => [pair.charAt(0), pair.charAt(1)]),
);
const WORD = /[\p{Script=Latin}\p{N}]/u;

/** Where each bracket or quote closes, by where it opens. One that never closes encloses nothing. */
function enclosures(line: string): Map<number, number> {
	const ends = new Map<number, number>();
	const waiting = new Map<string, number[]>([...BRACKETS.values(), ...QUOTES.values()].map(closer => [closer, []]));
	const isQuote = new Set(QUOTES.values());
	for (let index = 0; index < line.length; index++) {
		const character = line.charAt(index);
		// Beside a letter or digit, a quote mark is an apostrophe or means inches.
		const closes = !(isQuote.has(character) && WORD.test(line.charAt(index + 1)));
		const start = closes ? waiting.get(character)?.pop() : undefined;
		const closer = BRACKETS.get(character) ?? (WORD.test(line.charAt(index - 1)) ? undefined : QUOTES.get(character));
		if (start !== undefined) ends.set(start, index);
		else if (closer) waiting.get(closer)?.push(index);
	}
	return ends;
}

const groupsThousands = (line: string, index: number): boolean =>
	/^\d,\d{3}(?!\d)/.test(line.slice(Math.max(0, index - 1), index + 5));

function splitAtCommas(line: string): string[] {
	const items: string[] = [];
	const ends = enclosures(line);
	let start = 0;
	for (let index = 0; index < line.length; index++) {
		if (',，、'.includes(line.charAt(index)) && !groupsThousands(line, index)) {
			items.push(line.slice(start, index));
			start = index + 1;
		} else {
			index = ends.get(index) ?? index;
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
