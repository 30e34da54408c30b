import type {Connection} from '../database/connection.js';
import type {MemoryEntry} from '../entry.js';
import {type Filter, findCandidates} from './candidates.js';
import type {Indexed} from './indexing.js';
import {score} from './score.js';
import {type Sought, totalsOf} from './vocabulary.js';

export type Scored = Indexed & {score: number};

const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || b.rowid - a.rowid;

/** The best `limit` entries for the words, best first. */
export function rank(db: Connection, sought: readonly Sought[], limit: number, filter?: Filter): Scored[] {
	if (sought.length === 0) return [];
	const totals = totalsOf(db);
	return findCandidates(db, sought, limit, filter)
		.map(entry => ({...entry, score: score(entry, sought, totals, true)}))
		.sort(bestFirst)
		.slice(0, limit);
}

export const entriesOf = (db: Connection, ranked: readonly Indexed[]): MemoryEntry[] =>
	ranked.flatMap(({rowid}) => db.entries('WHERE rowid = ?', rowid));
