import type {Connection} from '../database/connection.js';
import type {MemoryEntry} from '../entry.js';
import {type Filter, findCandidates} from './candidates.js';
import {sharedTerms} from './feedback.js';
import type {Indexed} from './indexing.js';
import {type Scored, scoreQuery, scoreTerms} from './score.js';
import {type Sought, totalsOf, withRelatives} from './vocabulary.js';

const FEEDBACK_WEIGHT = 0.55;

const bestFirst = (a: Scored, b: Scored): number => b.score - a.score || b.rowid - a.rowid;

/** The best `limit` entries for the words, best first. Each has one of them: relatives and feedback only reorder. */
export function rank(db: Connection, sought: readonly Sought[], limit: number, filter?: Filter): Scored[] {
	if (sought.length === 0) return [];
	const totals = totalsOf(db);
	const widened = sought.map(readings => withRelatives(db, readings));
	const ranked = findCandidates(db, sought, limit, filter)
		.map(entry => ({...entry, score: scoreQuery(entry, widened, totals)}))
		.sort(bestFirst);
	const related = sharedTerms(db, ranked, totals);
	const weight = FEEDBACK_WEIGHT * sought.reduce((total, [likeliest]) => total + (likeliest?.weight ?? 0), 0);
	return ranked
		.map(entry => ({...entry, score: entry.score + weight * scoreTerms(entry, related, totals)}))
		.sort(bestFirst)
		.slice(0, limit);
}

export const entriesOf = (db: Connection, ranked: readonly Indexed[]): MemoryEntry[] =>
	ranked.flatMap(({rowid}) => db.entries('WHERE rowid = ?', rowid));
