import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {matchRanges} from '../../source/memory/highlight.js';
import {contentsOf, memoryWith} from './support.js';

const NOTES = {
	cpp: 'The renderer is written in C++ for speed',
	csharp: 'The desktop client is written in C# for Windows',
	c: 'The firmware is written in C for the buoy',
	node: 'The server runs on Node.js',
	graph: 'Each node of the graph is a harbour',
	camel: 'Call getUserById before billing',
	snake: 'Raise max_retry_count when the link is poor',
	french: 'Le café près de la Straße ferme à midi',
	russian: 'Приливы предсказываются по гармоникам',
	chinese: '我们使用数据库保存潮汐记录',
	japanese: '東京のサーバーで猫の写真を検索する',
	korean: '데이터베이스에서 검색을 합니다',
	hooks: 'Payment webhooks must be idempotent',
	postgres: 'PostgreSQL keeps the ledger',
	hamlet: 'To be or not to be',
};

describe('finds its entry first', () => {
	test.each([
		['C++', 'cpp'],
		['c#', 'csharp'],
		['C', 'c'],
		['Node.js', 'node'],
		['nodejs', 'node'],
		['getUserById', 'camel'],
		['getuserbyid', 'camel'],
		['get_user_by_id', 'camel'],
		['max_retry_count', 'snake'],
		['retry', 'snake'],
		['cafe pres', 'french'],
		['cafe\u0301', 'french'],
		['strasse', 'french'],
		['ПРИЛИВЫ', 'russian'],
		['гармонекам', 'russian'],
		['数据库', 'chinese'],
		['潮汐', 'chinese'],
		['サーバー', 'japanese'],
		['ｻｰﾊﾞｰ', 'japanese'],
		['猫', 'japanese'],
		['검색', 'korean'],
		['idempo', 'hooks'],
		['payme', 'hooks'],
		['webhoks ', 'hooks'],
		['paymnet ', 'hooks'],
		['oayment ', 'hooks'],
		['postgres ledger', 'postgres'],
		['postgres', 'postgres'],
		['to be or', 'hamlet'],
		[`"what's (the) webhook*" AND -payments: NEAR/2 [`, 'hooks'],
	])('%s', (query, name) => {
		expect(memoryWith(Object.values(NOTES)).store.search(query)[0]?.content).toBe(NOTES[name]);
	});
});

test.each(['', '  ', '*', '"', 'zeppelin', 'the zeppelin '])('finds nothing for "%s"', query => {
	expect(memoryWith(Object.values(NOTES)).store.search(query)).toEqual([]);
});

test('puts the entry about a word before those that mention it, however alike they are', () => {
	const mentions = ['north', 'south', 'east', 'west'].map(side => `The ${side} harbour buoy sends telemetry by radio`);
	const {store} = memoryWith([
		{summary: 'Radio', content: 'Use the marine band'},
		...mentions,
		...Object.values(NOTES),
	]);
	expect(store.search('radio')[0].summary).toBe('Radio');
});

test('prefers, of two equal matches, the one that reads like the best matches', () => {
	const {store} = memoryWith([
		'current tide harbour depth',
		'current tide harbour buoy',
		'current harbour buoy depth',
		'current voltage wire fuse',
		...Object.values(NOTES),
	]);
	expect(contentsOf(store.search('tide current')).slice(2)).toEqual([
		'current harbour buoy depth',
		'current voltage wire fuse',
	]);
});

test('a word is not crowded out by many longer words that begin with it', () => {
	const many = word => Array.from({length: 150}, (_, index) => `${word} ${index}`);
	const {store} = memoryWith([...many('a post in a long line of words'), ...many('postgres')]);
	expect(store.search('post')[0].content).toMatch(/^a post/);
});

test('an abbreviation of a word lifts an entry, but does not find one', () => {
	const {store} = memoryWith(['buoy config', 'buoy paint', 'config alone', 'configuration']);
	const found = contentsOf(store.search('buoy configuration'));
	expect(found.filter(content => content !== 'configuration')).toEqual(['buoy config', 'buoy paint']);
});

test('finds tags, and a word at the end of a very long entry', () => {
	const {store} = memoryWith([{content: 'Short', tags: ['mooring']}, `${'swell '.repeat(150_000)}lighthouse`]);
	expect(contentsOf(store.search('mooring'))).toEqual(['Short']);
	expect(store.search('lighthouse')).toHaveLength(1);
});

test('keeps to a kind and a limit, even when the only match of that kind has just a very common word', () => {
	const many = Array.from({length: 4100}, (_, index) => `tide ${index}`);
	const {store} = memoryWith([{kind: 'strategy', content: 'tide tables sell'}, 'barnacle', ...many]);
	expect(contentsOf(store.search('barnacle tide', {kind: 'strategy'}))).toEqual(['tide tables sell']);
	expect(store.search('tide')).toHaveLength(10);
	expect(store.search('barnacle tide', {limit: 300})).toHaveLength(300);
});

test('refuses a query of over 2,000 characters, and names the limit', () => {
	const {store} = memoryWith(['tide']);
	expect(store.search('tide '.repeat(400))).toHaveLength(1);
	expect(() => store.search('x'.repeat(2001))).toThrow('the limit is 2,000');
});

const SYNTAX = [
	...`"'*()[]{}^:-+#._,\\%\0\ud800 `,
	'AND',
	'OR',
	'NOT',
	'NEAR',
	'title:',
	'C++',
	'潮汐',
	'İ',
	'㈱',
	'tide',
];
const anyText = fc.string({
	unit: fc.oneof(fc.constantFrom(...SYNTAX), fc.string({unit: 'binary', maxLength: 3})),
	maxLength: 40,
});

test('no query throws, whatever is stored', () => {
	const {store} = memoryWith(Object.values(NOTES));
	fc.assert(
		fc.property(anyText, anyText, (text, query) => {
			store.add({summary: 'Anything', content: text});
			for (const asked of [query, text]) {
				expect(store.search(asked).length).toBeLessThanOrEqual(10);
				expect(Buffer.byteLength(store.recall(asked, {maxTokens: 100}).text)).toBeLessThanOrEqual(400);
				const edges = matchRanges(text, asked).flat();
				expect(edges).toEqual([...new Set(edges)].sort((a, b) => a - b));
			}
		}),
		{seed: 6, numRuns: 500},
	);
});
