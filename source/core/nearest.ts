import {distance} from 'fastest-levenshtein';

/** The known word that a mistyped one most likely stands for. */
export function nearest(typed: string, known: readonly string[]): string | undefined {
	const related = (word: string): boolean => typed.length > 2 && (word.includes(typed) || typed.includes(word));
	const cost = (word: string): number =>
		Math.min(distance(typed, word), related(word) ? 1.5 : Number.POSITIVE_INFINITY);
	return known.toSorted((a, b) => cost(a) - cost(b))[0];
}
