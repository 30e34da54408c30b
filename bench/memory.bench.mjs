import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {existsSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {importSource, median, milliseconds, percentile, race, repository, scratch} from './measure.mjs';
import {
	entriesFrom,
	generatedTexts,
	plainOr,
	quality,
	queriesFrom,
	readCorpus,
	readLines,
	seeded,
	writeLines,
} from './memory-data.mjs';

const {MemoryStore} = await importSource('source/memory/store.ts');

const TARGETS = {cosqa: 0.41, locomo: 0.5};

function withTypo(query, random) {
	const longest = query.match(/[a-z]+/gi).reduce((a, b) => (b.length > a.length ? b : a));
	const place = 1 + Math.floor(random() * (longest.length - 2));
	return query.replace(
		longest,
		longest.slice(0, place) + longest[place + 1] + longest[place] + longest.slice(place + 2),
	);
}

async function measureSet(folder) {
	const entries = readCorpus(folder);
	const queries = readLines(join(folder, 'queries.jsonl'));
	const store = new MemoryStore(scratch());
	await store.importFile(writeLines(entries));
	const random = seeded(3);
	const score = quality(text => store.search(text), queries);
	const mistyped = quality(text => store.search(withTypo(text, random)), queries);
	store.close();
	return {score, mistyped, baseline: quality(plainOr(entries), queries)};
}

async function* qualityRows(retrieval, sets) {
	const ratios = [];
	for (const set of new Set([...Object.keys(TARGETS), ...sets])) {
		const name = `${set}: nDCG@10`;
		if (!sets.includes(set)) {
			yield {name, skipped: `needs --retrieval FOLDER with ${set}/corpus.jsonl; see docs/memory.md`};
			continue;
		}
		const {score, mistyped, baseline} = await measureSet(join(retrieval, set));
		const detail = `plain OR ${baseline.toFixed(3)}; with a typo in each query ${mistyped.toFixed(3)}`;
		yield {name, value: score, atLeast: TARGETS[set], detail};
		if (!(set in TARGETS)) ratios.push(score / baseline);
	}
	const name = 'other sets: mean nDCG@10 over plain OR';
	yield ratios.length > 0
		? {name, value: ratios.reduce((a, b) => a + b) / ratios.length, unit: '×', atLeast: 1.08}
		: {name, skipped: 'needs further sets in the --retrieval folder'};
}

function imported(entries) {
	const root = scratch();
	const args = [join(repository, 'bench/memory-import.mjs'), join(repository, 'dist/bench/store.ts.mjs'), root];
	const figures = JSON.parse(execFileSync(process.execPath, [...args, writeLines(entries)]));
	assert.equal(figures.added, entries.length);
	return {...figures, entries, store: new MemoryStore(root)};
}

async function typing({store, entries}) {
	const times = [];
	for (const query of queriesFrom(entries, 6, 60)) {
		for (let length = 1; length <= query.length; length++) {
			times.push(await milliseconds(() => store.search(query.slice(0, length))));
		}
	}
	const detail = `median ${median(times).toFixed(1)} ms over ${times.length} keys`;
	return {
		name: 'search as you type at 10,000 entries, 95th percentile',
		value: percentile(times, 0.95),
		unit: ' ms',
		atMost: 16,
		detail,
	};
}

async function longQueries({store, entries}) {
	const baseline = plainOr(entries);
	const times = [];
	for (const query of queriesFrom(entries, 15, 60)) {
		times.push(
			await race(
				1,
				() => assert.equal(store.search(query).length, 10),
				() => baseline(query),
			),
		);
	}
	const [ours, theirs] = [0, 1].map(side => median(times.map(pair => pair[side])));
	const detail = `median ${ours.toFixed(1)} ms against ${theirs.toFixed(0)} ms`;
	return {
		name: '15-word queries at 100,000 entries, speed over plain OR',
		value: theirs / ours,
		unit: '×',
		atLeast: 5,
		detail,
	};
}

async function* speedRows(texts, origin) {
	const [small, large] = [10_000, 100_000].map(count => imported(entriesFrom(texts, count)));
	yield {
		name: 'import: time for an entry, at 100,000 over at 10,000',
		value: large.seconds / small.seconds / 10,
		unit: '×',
		atMost: 1.2,
		detail: `${small.seconds.toFixed(1)} s and ${large.seconds.toFixed(1)} s, on ${origin}`,
	};
	yield {name: 'import of 100,000 entries, peak memory', value: large.megabytes, unit: ' MB', atMost: 200};
	yield await typing(small);
	yield await longQueries(large);
	small.store.close();
	large.store.close();
}

export default async function* memory({retrieval}) {
	const sets = retrieval ? readdirSync(retrieval).filter(set => existsSync(join(retrieval, set, 'corpus.jsonl'))) : [];
	yield* qualityRows(retrieval, sets);
	const texts = sets.filter(set => set in TARGETS).flatMap(set => readCorpus(join(retrieval, set)));
	yield* texts.length > 0
		? speedRows(texts, 'the sets, repeated')
		: speedRows(generatedTexts(100_000), 'generated text');
}
