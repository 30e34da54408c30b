// Relevance feedback: the words that the best entries have in common say what else the query is about.
import type {Connection} from '../database/connection.js';
import {STOP_WORDS} from './english.js';
import {rarity, type Scored} from './score.js';
import {lookUp, type Sought, type Totals} from './vocabulary.js';
import {amongTerms} from './words.js';

const VOTERS = 12;
const TERMS = 20;
const OPENING_CHARACTERS = 1500;

/** An entry that scores a tenth less has about half the say, so that weak matches can't change the subject. */
const SHARPNESS = 6;

const isStopTerm = amongTerms([...STOP_WORDS]);

/** The terms that mark out the first of the ranked entries. Their weights add up to 1. */
export function sharedTerms(db: Connection, ranked: readonly Scored[], totals: Totals): Sought[] {
	const votes = new Map<string, number>();
	const firstSeenIn = new Map<string, number>();
	const shared = new Set<string>();
	for (const {rowid, title, body, score} of ranked.slice(0, VOTERS)) {
		const opening = `${title} ${body}`.slice(0, OPENING_CHARACTERS);
		const terms = opening.split(' ').filter(term => term && !isStopTerm(term));
		const vote = score ** SHARPNESS / terms.length;
		for (const term of terms) {
			votes.set(term, (votes.get(term) ?? 0) + vote);
			if (!firstSeenIn.has(term)) firstSeenIn.set(term, rowid);
			else if (firstSeenIn.get(term) !== rowid) shared.add(term);
		}
	}
	const best = lookUp(db, [...shared])
		.map(known => ({...known, weight: votes.get(known.term) ?? 0}))
		.sort((a, b) => b.weight * rarity(b.entries, totals) - a.weight * rarity(a.entries, totals))
		.slice(0, TERMS);
	const sum = best.reduce((total, {weight}) => total + weight, 0);
	return best.map(known => [{...known, weight: known.weight / sum}]);
}
