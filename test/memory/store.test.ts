import {readdirSync} from 'node:fs';
import {expect, test} from 'vitest';
import {memoryId} from '../../source/memory/entry.js';
import {contents} from '../support/folders.js';
import {contentsOf, memoryWith} from './support.js';

const OLD = {kind: 'research', subject: 'research:charts', summary: 'Charts', content: 'Use raster tiles'};
const NEW = {...OLD, content: 'Use vector tiles'};

test('a note needs only its content, and gets the same id in every project and release', () => {
	expect(memoryWith().store.add({content: 'Tides come twice a day\nMostly.'})).toMatchObject({
		added: true,
		entry: {id: 'c8ca9e8818f9', kind: 'insight', summary: 'Tides come twice a day', tags: [], superseded_by: null},
	});
});

test('refuses an empty entry and one over 1 MB, and then stores none of the batch', () => {
	const {store} = memoryWith();
	expect(() => store.add({content: ' \n'})).toThrow('The entry is empty');
	expect(() => store.addAll([OLD, {content: 'é'.repeat(600_000)}])).toThrow('(1 MB)');
	expect(store.list()).toEqual([]);
});

test('a folder with no memory has nothing, and stays empty', () => {
	const {store, root} = memoryWith();
	const answers = [store.search('tide'), store.list(), store.recall('tide').entries, store.forget(['abc'])];
	expect([...answers.flat(), ...store.exportEntries()]).toEqual([]);
	expect([store.get('abc'), store.clear()]).toEqual([undefined, 0]);
	expect(store.stats()).toEqual({total: 0, superseded: 0, kinds: {}, bytes: 0});
	expect(readdirSync(root)).toEqual([]);
});

test('a refill with the same entries changes no byte', () => {
	const refill = [OLD, NEW, {content: 'Rejected advice', superseded_by: 'rejected'}, {content: 'A note'}];
	const {store, root} = memoryWith(refill);
	store.close();
	const before = contents(root);
	expect(store.addAll(refill.map(memory => ({...memory, run_id: 'later'}))).filter(({added}) => added)).toEqual([]);
	expect(contents(root)['memory.db-wal']).toBe('');
	store.close();
	expect(contents(root)).toEqual(before);
});

test('new research on a topic supersedes the old, which stays readable', () => {
	const {store} = memoryWith([OLD]);
	const {entry} = store.add(NEW);
	expect(store.search('tiles')).toEqual([entry]);
	expect(store.recall('raster').text).toBe('');
	expect(store.get(memoryId(OLD))).toMatchObject({content: OLD.content, superseded_by: entry.id});
	expect(store.stats()).toMatchObject({total: 2, superseded: 1, kinds: {research: 2}});
});

test('going back to an earlier result revives it', () => {
	const {store} = memoryWith([OLD, NEW]);
	expect(store.add(OLD)).toMatchObject({added: false, entry: {superseded_by: null}});
	expect(contentsOf(store.search('tiles'))).toEqual([OLD.content]);
});

test('an entry that arrives superseded displaces nothing, and retires its stored self', () => {
	const {store} = memoryWith([NEW, {...OLD, superseded_by: 'rejected'}]);
	expect(contentsOf(store.list())).toEqual([NEW.content]);
	store.add({...NEW, superseded_by: 'rejected'});
	expect(store.list()).toEqual([]);
});

test('an entry with a subject takes its latest tags; one without keeps what was stored', () => {
	const {store} = memoryWith([OLD, {...OLD, tags: ['accepted']}]);
	store.add({...OLD, subject: '', source: 'agent'});
	expect(store.search('accepted')).toMatchObject([{tags: ['accepted'], source: ''}]);
});

test('supersedes entries by id, but never by themselves', () => {
	const {store} = memoryWith(['Old tide table', 'New tide table']);
	const [latest, earlier] = store.list();
	store.supersede([latest.id, earlier.id], latest.id);
	expect(store.search('tide')).toEqual([latest]);
});

test('forgetting an entry does not revive what it superseded, or leave its words to be guessed', () => {
	const {store} = memoryWith([OLD, NEW, 'A victor']);
	expect(store.forget([memoryId(NEW), 'unknown'])).toEqual([memoryId(NEW)]);
	expect(store.get(memoryId(NEW))).toBeUndefined();
	expect(store.search('tiles')).toEqual([]);
	expect(contentsOf(store.search('vector'))).toEqual(['A victor']);
});

test('gets an entry by the start of its id, unless several start so', () => {
	const {store} = memoryWith(Array.from({length: 40}, (_, index) => `Note ${index}`));
	const entries = store.list();
	expect(store.get(entries[0].id.slice(0, 6))).toEqual(entries[0]);
	const shared = entries.map(({id}) => id[0]).find((digit, index, all) => all.indexOf(digit) < index);
	expect(() => store.get(shared)).toThrow('Several ids begin with');
	expect(store.get('%')).toBeUndefined();
});

test('lists the newest first, by kind or source', () => {
	const {store} = memoryWith([
		{content: 'New', source: 'agent'},
		{...OLD, created_at: '2020-01-01T00:00:00Z'},
	]);
	expect(contentsOf(store.list())).toEqual(['New', OLD.content]);
	expect(contentsOf(store.list({limit: 1}))).toEqual(['New']);
	expect(contentsOf(store.list({kind: 'research'}))).toEqual([OLD.content]);
	expect(contentsOf(store.list({source: 'agent'}))).toEqual(['New']);
});

test('clearing leaves no trace of the entries in the file, and a memory that works', () => {
	const {store, root} = memoryWith([OLD, NEW]);
	expect(store.clear()).toBe(2);
	expect(Object.values(contents(root)).join('')).not.toContain('vector');
	store.add(OLD);
	expect(contentsOf(store.search('tiles'))).toEqual([OLD.content]);
});
