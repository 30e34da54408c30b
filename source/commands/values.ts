import {badInput} from '../core/errors.js';
import {numberOf} from '../core/text.js';

export function limitOf(text: string | undefined, otherwise: number): number {
	const limit = numberOf(text) ?? otherwise;
	if (typeof limit === 'number' && Number.isSafeInteger(limit) && limit > 0) return limit;
	throw badInput(`--limit should be a whole number from 1 up, but is "${text}".`);
}

/** Whether there is a person to draw for and to ask. */
export const hasTerminal = (): boolean =>
	Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
