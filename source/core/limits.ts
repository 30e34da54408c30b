import {badInput} from './errors.js';

export const LIMITS = {
	answerCharacters: 20_000,
	listItems: 50,
	inputFileBytes: 1024 * 1024,
	memoryEntryBytes: 1024 * 1024,
	searchCharacters: 2000,
} as const;

const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const overLimit = (what: string, size: number, limit: number, unit: string): string =>
	`${what} has ${count(size)} ${unit}; the limit is ${count(limit)}${limit === 1024 * 1024 ? ' (1 MB)' : ''}.`;

export function enforceLimit(what: string, size: number, limit: number, unit: string): void {
	if (size > limit) throw badInput(overLimit(what, size, limit, unit), 'Shorten it, and try again.');
}

/** An emoji is one character, though JavaScript counts it as two. */
export const characterCount = (text: string): number => text.length - (text.match(/[\uD800-\uDBFF]/g)?.length ?? 0);
