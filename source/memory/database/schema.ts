import {FlowError} from '../../core/errors.js';
import {type MemoryEntry, memoryId} from '../entry.js';
import {updateIndex} from '../search/indexing.js';
import type {Connection} from './connection.js';

// The Python FlowState's table, so that a new memory and an old one take the same path from here.
const MEMORIES = `
	CREATE TABLE IF NOT EXISTS memories (
		rowid INTEGER PRIMARY KEY,
		id TEXT UNIQUE NOT NULL,
		kind TEXT NOT NULL,
		content TEXT NOT NULL,
		summary TEXT NOT NULL,
		source TEXT NOT NULL DEFAULT '',
		tags TEXT NOT NULL DEFAULT '[]',
		metadata TEXT NOT NULL DEFAULT '{}',
		created_at TEXT NOT NULL,
		run_id TEXT NOT NULL DEFAULT ''
	)`;

const VERSION_1 = `
	DROP TRIGGER IF EXISTS memories_ai;
	DROP TRIGGER IF EXISTS memories_ad;
	DROP TRIGGER IF EXISTS memories_au;
	DROP TABLE IF EXISTS memories_fts;

	ALTER TABLE memories ADD subject TEXT NOT NULL DEFAULT '';
	-- The id that its kind, summary and content give. Repeats share it.
	ALTER TABLE memories ADD fingerprint TEXT NOT NULL DEFAULT '';
	-- Whether it is in the index: true of one row of each current entry.
	ALTER TABLE memories ADD shown INTEGER NOT NULL DEFAULT 0;
	UPDATE memories SET
		fingerprint = memory_id(kind, summary, content),
		tags = iif(json_valid(tags) AND tags LIKE '[%', tags, json_array(tags)),
		metadata = iif(json_valid(metadata) AND metadata LIKE '{%', metadata, json_object('text', metadata));
	CREATE INDEX memories_by_fingerprint ON memories (fingerprint, superseded_by);
	CREATE INDEX memories_by_subject ON memories (subject) WHERE subject <> '';
	CREATE INDEX memories_by_age ON memories (created_at) WHERE shown;

	CREATE VIRTUAL TABLE search_index USING fts5(title, body, tokenize = "ascii tokenchars '+#'");
	CREATE TABLE search_terms (term TEXT PRIMARY KEY, entries INTEGER NOT NULL) WITHOUT ROWID;
	CREATE TABLE search_words (word TEXT PRIMARY KEY, term TEXT NOT NULL) WITHOUT ROWID;
	CREATE TABLE search_totals (entries INTEGER NOT NULL, length INTEGER NOT NULL);
	INSERT INTO search_totals VALUES (0, 0)`;

function toVersion1(db: Connection): void {
	db.exec(MEMORIES);
	if (!db.value(`SELECT 1 FROM pragma_table_info('memories') WHERE name = 'superseded_by'`)) {
		db.exec('ALTER TABLE memories ADD superseded_by TEXT');
	}
	db.function('memory_id', (kind: MemoryEntry['kind'], summary: string, content: string) =>
		memoryId({kind, summary, content}),
	);
	db.exec(VERSION_1);
	const entries = db.rows<{fingerprint: string}>('SELECT DISTINCT fingerprint FROM memories');
	updateIndex(db, refresh => {
		for (const {fingerprint} of entries) refresh(fingerprint);
	});
}

/** Append only. `user_version` counts those that have run: 0 in a new file, and in the Python FlowState's. */
const MIGRATIONS = [toVersion1];

/** The name memory.db is common enough for a repository to have its own. */
const isForeign = (db: Connection): boolean =>
	!isBlank(db) &&
	db.value(
		"SELECT count(*) FROM pragma_table_info('memories') WHERE name IN ('kind', 'summary', 'content', 'run_id')",
	) !== 4 &&
	!db.value("SELECT 1 FROM sqlite_schema WHERE name = 'search_totals'");

function pendingMigrations(db: Connection): typeof MIGRATIONS {
	if (isForeign(db)) {
		throw new FlowError({
			kind: 'foreign-memory',
			message: "memory.db is another program's database, so FlowState leaves it alone.",
			remedy: 'Rename it, or keep the FlowState project in a folder of its own.',
		});
	}
	const version = Number(db.pragma('user_version', {simple: true}));
	if (version <= MIGRATIONS.length) return MIGRATIONS.slice(version);
	throw new FlowError({
		kind: 'newer-version',
		message: `memory.db is from a newer FlowState: its format is ${version}, and this release reads up to ${MIGRATIONS.length}.`,
		remedy: 'Upgrade FlowState. The file is unchanged.',
	});
}

export const isOutdated = (db: Connection): boolean => pendingMigrations(db).length > 0;

export const isBlank = (db: Connection): boolean => !db.value('SELECT 1 FROM sqlite_schema');

/** One transaction, so that an interrupted migration leaves the old file, and runs again. */
export function migrate(db: Connection): void {
	db.transaction(() => {
		for (const migration of pendingMigrations(db)) migration(db);
		db.pragma(`user_version = ${MIGRATIONS.length}`);
	}).immediate();
}
