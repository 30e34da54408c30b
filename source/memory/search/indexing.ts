import type {Connection} from '../database/connection.js';
import {defaultSummary} from '../entry.js';
import {termOf, wordsOf} from './words.js';

/** An entry as the index holds it: its terms, with a space between each two. */
export type Indexed = {rowid: number; title: string; body: string};

/** Brings the index in line with the rows that have this fingerprint. */
export type Refresh = (fingerprint: string) => void;

type Texts = {summary: string; content: string; tags: string};

/** Changes to the vocabulary. An import meets the same words again and again, so they are written in batches. */
type Tally = {terms: Map<string, number>; words: Set<string>; entries: number; length: number; read: number};

const BATCH_WORDS = 30_000;
const BATCH_CHARACTERS = 4_000_000;

const newTally = (): Tally => ({terms: new Map(), words: new Set(), entries: 0, length: 0, read: 0});

function analyse({summary, content, tags}: Texts, tally: Tally): Omit<Indexed, 'rowid'> {
	const terms = (text: string): string =>
		wordsOf(text)
			.map(word => {
				tally.words.add(word.text);
				return termOf(word.text);
			})
			.join(' ');
	tally.read += summary.length + content.length;
	// The opening words of a note stand in for its summary, but deserve no more weight than the rest.
	const isTitle = summary !== defaultSummary(content) || content.startsWith(`${summary}\n`);
	return {title: isTitle ? terms(summary) : '', body: terms([content, ...JSON.parse(tags)].join('\n'))};
}

function count({title, body}: Omit<Indexed, 'rowid'>, change: 1 | -1, tally: Tally): void {
	for (const term of new Set(`${title} ${body}`.split(' '))) {
		if (term) tally.terms.set(term, (tally.terms.get(term) ?? 0) + change);
	}
	tally.entries += change;
	tally.length += change * body.length;
}

function save(db: Connection, {terms, words, entries, length}: Tally): void {
	if (terms.size === 0 && entries === 0) return;
	db.run('UPDATE search_totals SET entries = entries + ?, length = length + ?', entries, length);
	for (const [term, change] of terms) {
		db.run(
			'INSERT INTO search_terms VALUES (?, ?) ON CONFLICT DO UPDATE SET entries = entries + excluded.entries',
			term,
			change,
		);
		if (change <= 0) db.run('DELETE FROM search_terms WHERE term = ? AND entries <= 0', term);
	}
	for (const word of words) db.run('INSERT OR IGNORE INTO search_words VALUES (?, ?)', word, termOf(word));
	if ([...terms.values()].some(change => change <= 0)) {
		db.run('DELETE FROM search_words WHERE term NOT IN (SELECT term FROM search_terms)');
	}
}

function show(db: Connection, rowid: number, tally: Tally): void {
	for (const texts of db.rows<Texts>('SELECT summary, content, tags FROM memories WHERE rowid = ?', rowid)) {
		const indexed = analyse(texts, tally);
		db.run('INSERT INTO search_index (rowid, title, body) VALUES (?, ?, ?)', rowid, indexed.title, indexed.body);
		count(indexed, 1, tally);
	}
	db.run('UPDATE memories SET shown = 1 WHERE rowid = ?', rowid);
}

function hide(db: Connection, rowid: number, tally: Tally): void {
	for (const indexed of db.rows<Indexed>('SELECT title, body FROM search_index WHERE rowid = ?', rowid)) {
		count(indexed, -1, tally);
	}
	db.run('DELETE FROM search_index WHERE rowid = ?', rowid);
	db.run('UPDATE memories SET shown = 0 WHERE rowid = ?', rowid);
}

/** The index holds one row of each current entry. `task` calls `refresh` for every entry that it changes. */
export function updateIndex<Result>(db: Connection, task: (refresh: Refresh) => Result): Result {
	let tally = newTally();
	const result = task(fingerprint => {
		const old = db.value<number>('SELECT rowid FROM memories WHERE fingerprint = ? AND shown', fingerprint);
		if (old !== undefined) hide(db, old, tally);
		const current = db.value<number | null>(
			'SELECT max(rowid) FROM memories WHERE fingerprint = ? AND superseded_by IS NULL',
			fingerprint,
		);
		if (typeof current === 'number') show(db, current, tally);
		if (tally.words.size + tally.terms.size < BATCH_WORDS && tally.read < BATCH_CHARACTERS) return;
		save(db, tally);
		tally = newTally();
	});
	save(db, tally);
	return result;
}

export function emptyIndex(db: Connection): void {
	db.exec(`
		DELETE FROM search_index;
		INSERT INTO search_index (search_index) VALUES ('rebuild');
		DELETE FROM search_terms;
		DELETE FROM search_words;
		UPDATE search_totals SET entries = 0, length = 0`);
}
