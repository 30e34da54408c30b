// BM25 (Robertson and others), over the terms as the index holds them. Lengths and distances are in characters.
import type {Indexed} from './indexing.js';
import type {Sought, Totals} from './vocabulary.js';

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.6;
const TITLE_WEIGHT = 3;
const NEAR = 20;
const NEARNESS_WEIGHT = 0.2;

export const rarity = (entries: number, totals: Totals): number =>
	Math.log(1 + (totals.entries - entries + 0.5) / (entries + 0.5));

/** Where a term stands in a text of terms. Past a few dozen, more of them change no score. */
export function placesOf(term: string, text: string): number[] {
	const places: number[] = [];
	for (let at = text.indexOf(term); at >= 0 && places.length < 50; at = text.indexOf(term, at + term.length)) {
		if ((text[at - 1] ?? ' ') === ' ' && (text[at + term.length] ?? ' ') === ' ') places.push(at);
	}
	return places;
}

/** How well an entry has the words. With `ordered`, words that are neighbours in the query gain by being so there. */
export function score({title, body}: Indexed, sought: readonly Sought[], totals: Totals, ordered = false): number {
	const text = `${title} ${body}`;
	const norm = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * body.length * totals.entries) / Math.max(1, totals.length);
	let sum = 0;
	let previous = {places: [] as number[], worth: 0, points: 0};
	for (const readings of sought) {
		let best: typeof previous = {places: [], worth: 0, points: 0};
		for (const {term, entries, weight} of readings) {
			const places = placesOf(term, text);
			if (places.length === 0) continue;
			const often = places.reduce((total, at) => total + (at < title.length ? TITLE_WEIGHT : 1 / norm), 0);
			const worth = weight * rarity(entries, totals);
			const points = (worth * often * (SATURATION + 1)) / (often + SATURATION);
			if (points > best.points) best = {places, worth, points};
		}
		sum += best.points;
		if (ordered && best.places.some(at => previous.places.some(before => Math.abs(at - before) <= NEAR))) {
			sum += NEARNESS_WEIGHT * Math.min(best.worth, previous.worth);
		}
		previous = best;
	}
	return sum;
}
