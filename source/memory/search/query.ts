import {STOP_WORDS} from './english.js';
import {type Word, wordsOf} from './words.js';

export type QueryWord = {
	text: string;
	weight: number;
	/** Written as a word of its own, so that a slip of the finger may be in it. */
	whole: boolean;
	/** The query ends in it, so that more letters may follow. */
	open: boolean;
};

const covers = (outer: Word | undefined, inner: Word): boolean =>
	outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;

/** The words of a query that say what it is about, in order. */
export function queryWords(query: string): QueryWord[] {
	const words = wordsOf(query).filter(
		(word, index, all) =>
			word.role !== 'character' || ![all[index - 1], all[index + 1]].some(pair => covers(pair, word)),
	);
	const telling = words.filter(({text}) => !STOP_WORDS.has(text));
	return (telling.length > 0 ? telling : words).map(({text, role, start, end}) => ({
		text,
		// "boundary-layer" means no more than "boundary layer", whose words already count.
		weight: role === 'compound' && query.slice(start, end).includes('-') ? 0.3 : 1,
		whole: role === 'word' || role === 'compound',
		open: end === query.length && role !== 'pair' && role !== 'character',
	}));
}
