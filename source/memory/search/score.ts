// BM25 (Robertson and others), over the terms as the index holds them. Lengths and distances are in characters.
import type {Indexed} from './indexing.js';
import type {Sought, Totals} from './vocabulary.js';

export type Scored = Indexed & {score: number};

type Match = {places: number[]; worth: number; points: number};

const SATURATION = 1.8;
const LENGTH_PENALTY = 0.6;
const TITLE_WEIGHT = 4;

// A text says early what it is about. The first word gains this much, and the gain halves over the lead.
const LEAD_GAIN = 0.7;
const LEAD = 100;

const NEAR = 20;
const NEARNESS_GAIN = 0.3;

const NO_MATCH: Match = {places: [], worth: 0, points: 0};

export const rarity = (entries: number, totals: Totals): number =>
	Math.log(1 + (totals.entries - entries + 0.5) / (entries + 0.5));

/** Where a term stands in a text of terms. Past a few dozen, more of them change no score. */
function placesOf(term: string, text: string): number[] {
	const places: number[] = [];
	for (let at = text.indexOf(term); at >= 0 && places.length < 50; at = text.indexOf(term, at + term.length)) {
		if ((text[at - 1] ?? ' ') === ' ' && (text[at + term.length] ?? ' ') === ' ') places.push(at);
	}
	return places;
}

/** The best match in the entry for each of the words. */
function matchesOf({title, body}: Indexed, sought: readonly Sought[], totals: Totals): Match[] {
	const text = `${title} ${body}`;
	const dilution = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * body.length * totals.entries) / Math.max(1, totals.length);
	const countAt = (at: number): number =>
		at < title.length ? TITLE_WEIGHT : (1 + (LEAD_GAIN * LEAD) / (LEAD + at - title.length)) / dilution;
	return sought.map(readings => {
		let best = NO_MATCH;
		for (const {term, entries, weight} of readings) {
			const places = placesOf(term, text);
			if (places.length === 0) continue;
			const count = places.reduce((total, at) => total + countAt(at), 0);
			const worth = weight * rarity(entries, totals);
			const points = (worth * count * (SATURATION + 1)) / (count + SATURATION);
			if (points > best.points) best = {places, worth, points};
		}
		return best;
	});
}

const nearness = (match: Match, previous = NO_MATCH): number =>
	match.places.some(at => previous.places.some(before => Math.abs(at - before) <= NEAR))
		? NEARNESS_GAIN * Math.min(match.worth, previous.worth)
		: 0;

/** How well an entry has the terms, in any order. */
export const scoreTerms = (entry: Indexed, sought: readonly Sought[], totals: Totals): number =>
	matchesOf(entry, sought, totals).reduce((total, {points}) => total + points, 0);

/** The same, with a gain for words that are neighbours both in the query and in the entry. */
export const scoreQuery = (entry: Indexed, sought: readonly Sought[], totals: Totals): number =>
	matchesOf(entry, sought, totals).reduce(
		(total, match, index, all) => total + match.points + nearness(match, all[index - 1]),
		0,
	);
