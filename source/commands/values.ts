import {badInput} from '../core/errors.js';

/** A flag's text as a number. Text that is none stays text, for the error to quote. */
export const numberOf = (text: string | undefined): number | string | undefined =>
	text !== undefined && /^\$?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text.replace('$', '')) : text;

export function limitOf(text: string | undefined, otherwise: number): number {
	const limit = numberOf(text) ?? otherwise;
	if (typeof limit === 'number' && Number.isSafeInteger(limit) && limit > 0) return limit;
	throw badInput(`--limit should be a whole number from 1 up, but is "${text}".`);
}

/** Whether there is a person to draw for and to ask. */
export const hasTerminal = (): boolean =>
	Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
