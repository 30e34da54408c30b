import stripAnsi from 'strip-ansi';

// Controls other than tab and line feed, and the marks that reorder text on a screen.
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u202A-\u202E\u2066-\u2069\uFEFF]/gu;

/** Text that does nothing in a terminal: no escape sequences, no controls, and `\n` for every line end. */
export const printable = (text: string): string =>
	stripAnsi(text)
		.replace(/\r\n?|[\u2028\u2029]/g, '\n')
		.replace(UNPRINTABLE, '');

export const oneLine = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

/** Editors differ in trailing spaces and in how they compose accents, and neither should cost a call. */
export const tidyText = (text: string): string =>
	printable(text)
		.trim()
		.split('\n')
		.map(line => line.trimEnd())
		.join('\n')
		.normalize('NFC');

/** Two names are the same topic or milestone when their keys are equal. */
export const nameKey = (name: string): string => oneLine(name).normalize('NFC').toLowerCase();

export function clip(text: string, length: number): string {
	if (text.length <= length) return text;
	const kept = text.slice(0, Math.max(0, length - 1)).replace(/[\uD800-\uDBFF]$/, '');
	return `${kept.trimEnd()}…`;
}

/** ASCII words joined by hyphens. Empty for a name with no Latin letters or digits. */
export const slugify = (name: string): string =>
	name
		.normalize('NFKD')
		.replace(/\p{M}/gu, '')
		.toLowerCase()
		.replace(/[^a-z0-9]+/g, '-')
		.slice(0, 40)
		.replace(/^-|-$/g, '');

export const plural = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

/** "a", "a and b", "a, b and c". */
export const listInWords = (items: readonly string[], joint = 'and'): string =>
	items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}`;

export const dollars = (amount: number): string => `$${amount.toFixed(amount > 0 && amount < 0.01 ? 3 : 2)}`;

/** Typed text as a number. Text that is none stays text, for the error to quote. */
export const numberOf = (text: string | undefined): number | string | undefined =>
	text !== undefined && /^\$?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace('$', '')) : text;

export const shellQuote = (word: string): string =>
	/^[\w./:@%+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
