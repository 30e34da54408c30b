import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import Database from 'better-sqlite3';
import {scratch} from './measure.mjs';

export const readLines = path =>
	readFileSync(path, 'utf8')
		.trim()
		.split('\n')
		.map(line => JSON.parse(line));

/** The documents of a set, as entries. */
export const readCorpus = folder =>
	readLines(join(folder, 'corpus.jsonl')).map(({id, title, text}) => ({id, summary: title, content: text}));

export function writeLines(entries) {
	const path = join(scratch(), 'entries.jsonl');
	writeFileSync(path, entries.map(entry => `${JSON.stringify(entry)}\n`).join(''));
	return path;
}

/** The baseline: every word quoted, joined by OR, ranked by bm25. Returns its search. */
export function plainOr(entries) {
	const db = new Database(join(scratch(), 'baseline.db'));
	db.exec(`CREATE TABLE entries (id, summary, content);
		CREATE VIRTUAL TABLE fts USING fts5(summary, content, content = entries, tokenize = 'porter unicode61')`);
	const insert = db.prepare('INSERT INTO entries VALUES (@id, @summary, @content)');
	db.transaction(() => {
		for (const entry of entries) insert.run(entry);
	})();
	db.exec(`INSERT INTO fts (fts) VALUES ('rebuild')`);
	const select = db.prepare(
		'SELECT entries.* FROM fts JOIN entries ON entries.rowid = fts.rowid WHERE fts MATCH ? ORDER BY bm25(fts) LIMIT 10',
	);
	return query => select.all((query.match(/[\p{L}\p{N}]+/gu) ?? ['']).map(word => `"${word}"`).join(' OR '));
}

/** Mean nDCG@10. */
export function quality(search, queries) {
	const gain = place => 1 / Math.log2(place + 2);
	const sum = values => values.reduce((total, value) => total + value, 0);
	const scores = queries.map(
		({text, relevant}) =>
			sum(search(text).map(({id}, place) => (relevant.includes(id) ? gain(place) : 0))) /
			sum(relevant.slice(0, 10).map((_, place) => gain(place))),
	);
	return sum(scores) / scores.length;
}

/** The same numbers from 0 to 1 at every run. */
export function seeded(seed) {
	let state = seed;
	return () => {
		state = (state * 48_271) % 2_147_483_647;
		return state / 2_147_483_647;
	};
}

/** Made-up text whose words are as unevenly common as those of English (Zipf's law). */
export function generatedTexts(count) {
	const random = seeded(1);
	const pick = letters => letters[Math.floor(random() * letters.length)];
	const syllable = () => pick('bcdfghklmnprstvw') + pick('aeiou');
	const words = 'the of and to a in is that for it with as on be at by this from or an'.split(' ');
	while (words.length < 30_000) words.push(Array.from({length: 2 + Math.floor(random() * 3)}, syllable).join(''));
	const word = () => words[Math.floor(words.length ** random()) - 1];
	const text = length => Array.from({length}, word).join(' ');
	return Array.from({length: count}, () => ({summary: text(4), content: text(15 + Math.floor(random() * 50))}));
}

/** `count` different entries, made by going round the texts. */
export const entriesFrom = (texts, count) =>
	Array.from({length: count}, (_, index) => {
		const {summary, content} = texts[(index * 7919) % texts.length];
		return {id: `e${index}`, summary, content: `${content} ${index}`};
	});

/** Runs of `length` words from the entries. */
export function queriesFrom(entries, length, count) {
	const random = seeded(2);
	const queries = [];
	while (queries.length < count) {
		const words = entries[Math.floor(random() * entries.length)].content.match(/\p{L}+/gu) ?? [];
		const start = Math.floor(random() * (words.length - length));
		if (words.length >= length) queries.push(words.slice(start, start + length).join(' '));
	}
	return queries;
}
