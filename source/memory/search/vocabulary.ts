import type {Connection} from '../database/connection.js';
import type {QueryWord} from './query.js';
import {stem} from './stem.js';
import {respellings} from './typos.js';
import {termOf} from './words.js';

/** A term, and how many entries have it. */
export type Known = {term: string; entries: number};

/** One word of a query, as the terms that it may stand for. An entry scores by the best of them. */
export type Sought = (Known & {weight: number})[];

export type Totals = {entries: number; length: number};

const MOST_WORDS = 48;
const MOST_CORRECTIONS = 8;
const COMPLETION_OF_A_WORD = 0.2;

export const totalsOf = (db: Connection): Totals =>
	db.rows<Totals>('SELECT entries, length FROM search_totals')[0] ?? {entries: 0, length: 0};

export const lookUp = (db: Connection, terms: readonly string[]): Known[] =>
	db.rows(
		'SELECT term, entries FROM search_terms WHERE term IN (SELECT value FROM json_each(?))',
		JSON.stringify(terms),
	);

const commonest = (db: Connection, limit: number, words: string, ...values: string[]): Known[] =>
	db.rows(
		`SELECT term, entries FROM search_terms WHERE term IN (SELECT term FROM search_words WHERE ${words} LIMIT 1000)
		ORDER BY entries DESC LIMIT ${limit}`,
		...values,
	);

const completions = (db: Connection, typed: string): Known[] =>
	commonest(db, 12, 'word > ? AND word < ?', typed, `${typed}\u{10FFFF}`);

function corrections(db: Connection, typed: string): Known[] {
	const spellings = respellings(typed);
	const found = commonest(db, 3, 'word IN (SELECT value FROM json_each(?))', JSON.stringify(spellings));
	// "webhoks" should find "webhook" too.
	return found.length > 0 || typed.length < 7 ? found : lookUp(db, spellings.map(stem)).slice(0, 3);
}

/** What each word stands for in this memory: itself, what it may grow into, or else what it may be a slip for. */
export function interpret(db: Connection, words: readonly QueryWord[]): Sought[] {
	const sought = new Map<string, Sought>();
	let corrected = 0;
	for (const {text, weight, whole, open} of words) {
		const term = termOf(text);
		if (sought.has(term) && !open) continue;
		const [exact] = lookUp(db, [term]);
		let guesses = open ? completions(db, text).filter(known => known.term !== term) : [];
		if (!exact && guesses.length === 0 && whole && corrected++ < MOST_CORRECTIONS) guesses = corrections(db, text);
		// A guess counts as no rarer than the likeliest reading, or the oddest guess would win.
		const entries = Math.max(exact?.entries ?? 0, ...guesses.map(guess => guess.entries));
		const share = exact ? COMPLETION_OF_A_WORD : 1;
		const readings = guesses.map(guess => ({term: guess.term, entries, weight: weight * share}));
		sought.set(term, exact ? [{...exact, weight}, ...readings] : readings);
	}
	return rarest([...sought.values()].filter(readings => readings.length > 0));
}

export const byRarity = (sought: readonly Sought[]): Sought[] =>
	sought.toSorted((a, b) => (a[0]?.entries ?? 0) - (b[0]?.entries ?? 0));

/** A long query is cut to its rarest words, which stay in their order. */
export function rarest(sought: readonly Sought[]): Sought[] {
	const kept = new Set(byRarity(sought).slice(0, MOST_WORDS));
	return sought.filter(readings => kept.has(readings));
}
