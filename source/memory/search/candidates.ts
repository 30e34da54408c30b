import type {Connection} from '../database/connection.js';
import type {Indexed} from './indexing.js';
import {byRarity, type Sought} from './vocabulary.js';

/** A condition on `memories`, with the values of its placeholders. */
export type Filter = {sql: string; values: string[]};

const CANDIDATES = 100;

// FTS5 takes time for every entry that matches, and a query's commonest words match the most and tell the least.
const MATCHES_TO_SCORE = 8000;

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

/** The entries worth ranking with care, found by the query's rarest words. */
export function findCandidates(db: Connection, sought: readonly Sought[], limit: number, filter?: Filter): Indexed[] {
	let matches = 0;
	const rare = byRarity(sought).filter((readings, index) => {
		matches += readings[0]?.entries ?? 0;
		return index === 0 || matches <= MATCHES_TO_SCORE;
	});
	const count = Math.max(CANDIDATES, limit);
	const found = best(db, rare, count, filter);
	return found.length >= limit || rare.length === sought.length ? found : best(db, sought, count, filter);
}
