import type {Connection} from '../database/connection.js';
import type {Indexed} from './indexing.js';
import {byRarity, type Sought, totalsOf} from './vocabulary.js';

/** A condition on `memories`, with the values of its placeholders. */
export type Filter = {sql: string; values: string[]};

const CANDIDATES = 100;

// FTS5 takes time for every entry that matches, and a query's commonest words match the most and tell the least.
const MATCHES_TO_SCORE = 4000;
const SHARE_TO_SCORE = 0.1;

function best(db: Connection, sought: readonly Sought[], count: number, filter?: Filter): Indexed[] {
	const match = sought.flatMap(readings => readings.map(({term}) => `"${term}"`)).join(' OR ');
	const allowed = filter
		? `AND EXISTS (SELECT 1 FROM memories WHERE rowid = search_index.rowid AND ${filter.sql})`
		: '';
	return db.rows(
		`SELECT rowid, title, body FROM search_index WHERE rowid IN (
			SELECT rowid FROM search_index WHERE search_index MATCH ? ${allowed}
			ORDER BY bm25(search_index, 3, 1), rowid DESC LIMIT ?
		)`,
		match,
		...(filter?.values ?? []),
		count,
	);
}

const likeliest = (readings: Sought): Sought => readings.filter(({weight}) => weight === readings[0]?.weight);

/** The entries worth ranking with care: by the likeliest readings of the rarest words, if those find enough. */
export function findCandidates(db: Connection, sought: readonly Sought[], limit: number, filter?: Filter): Indexed[] {
	const budget = Math.max(MATCHES_TO_SCORE, SHARE_TO_SCORE * totalsOf(db).entries);
	let matches = 0;
	const rare = byRarity(sought)
		.map(likeliest)
		.filter((readings, index) => {
			for (const {entries} of readings) matches += entries;
			return index === 0 || matches <= budget;
		});
	const count = Math.max(CANDIDATES, limit);
	const found = best(db, rare, count, filter);
	if (found.length >= limit || rare.flat().length === sought.flat().length) return found;
	const rowids = new Set(found.map(({rowid}) => rowid));
	return [...found, ...best(db, sought, count, filter).filter(({rowid}) => !rowids.has(rowid))];
}
