import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import Database from 'better-sqlite3';
import {describe, expect, test} from 'vitest';
import {memoryId} from '../../source/memory/entry.js';
import {contents, read} from '../support/folders.js';
import {legacyProject, memoryWith} from './support.js';

function inFile(root, task) {
	const db = new Database(join(root, 'memory.db'));
	try {
		return task(db);
	} finally {
		db.close();
	}
}

describe.each([
	['0.2.0', 43, 25],
	['0.4.0', 53, 32],
])('a memory of the Python FlowState %s', (version, rows, distinct) => {
	test('is read whole, shows a repeat once, and is not changed by reading', () => {
		const root = legacyProject(version);
		const before = contents(root);
		const {store} = memoryWith([], root);
		expect(store.stats().total).toBe(rows);
		expect(store.list()).toHaveLength(distinct);
		for (const entry of store.exportEntries()) {
			const found = store.search(`${entry.summary} ${entry.content.slice(0, 200)}`);
			expect(found.filter(other => memoryId(other) === memoryId(entry))).toHaveLength(1);
		}
		store.close();
		expect(contents(root)).toEqual(before);
	});

	test('is backed up by the first write, and keeps every row', () => {
		const root = legacyProject(version);
		const original = readFileSync(join(root, 'memory.db'));
		const {store} = memoryWith([], root);
		const before = [...store.exportEntries()];
		const {entry} = store.add({content: 'Tides come twice a day'});
		expect([...store.exportEntries()]).toEqual([...before, entry]);
		const backups = join(root, '.flowstate/local/backups');
		expect(readdirSync(backups).map(name => readFileSync(join(backups, name)).equals(original))).toEqual([true]);
		expect(read(root, '.flowstate/local/.gitignore')).toBe('*\n');
	});

	test('gains nothing from an entry that it has under another id, and forgets it with its repeats', () => {
		const {store} = memoryWith([], legacyProject(version));
		const [{kind, summary, content, id}] = store.search('VAT rounding', {kind: 'research'});
		expect(store.add({kind, summary, content})).toMatchObject({added: false, entry: {id}});
		const forgotten = store.forget([id]);
		expect(forgotten).toHaveLength(3);
		expect(forgotten).toEqual(expect.arrayContaining([id, memoryId({kind, summary, content})]));
		expect(store.stats().total).toBe(rows - 2);
	});

	test('never has its failures and journals recalled', () => {
		const {store} = memoryWith([], legacyProject(version));
		expect(store.search('API Error 529 overloaded')).not.toEqual([]);
		expect(store.recall('API Error 529 overloaded').text).toBe('');
		expect(store.recall('timestamp delta').text).toBe('');
	});

	test('is migrated again after a migration that stopped half way', () => {
		const root = legacyProject(version);
		inFile(root, db => db.exec('CREATE TABLE search_totals (in_the_way)'));
		const {store} = memoryWith([], root);
		expect(() => store.add({content: 'Tides'})).toThrow('search_totals');
		inFile(root, db => db.exec('DROP TABLE search_totals'));
		store.add({content: 'Tides'});
		expect(store.stats().total).toBe(rows + 1);
	});
});

test('leaves the vector table alone, even when memory is cleared', () => {
	const root = legacyProject('0.4.0');
	const vectors = db => db.prepare(`SELECT sql FROM sqlite_schema WHERE name LIKE 'memories_vec%' ORDER BY 1`).all();
	const before = inFile(root, vectors);
	expect(memoryWith([], root).store.clear()).toBe(53);
	expect(inFile(root, vectors)).toEqual(before);
});

test('a reader of an old memory sees what another process then adds', () => {
	const {store: reader, root} = memoryWith([], legacyProject('0.2.0'));
	expect(reader.search('barnacles')).toEqual([]);
	memoryWith(['Barnacles slow a hull'], root);
	expect(reader.search('barnacles')).toHaveLength(1);
});
