// Every change to the entries. Each runs inside the caller's transaction, and writes only what differs.
import type {Connection} from './database/connection.js';
import {type Added, type MemoryEntry, memoryId} from './entry.js';
import {type Refresh, updateIndex} from './search/indexing.js';

export const hasId = (db: Connection, id: string): boolean => db.value('SELECT 1 FROM memories WHERE id = ?', id) === 1;

/** The row that stands for an entry and its repeats. */
export const findSame = (db: Connection, fingerprint: string): MemoryEntry | undefined =>
	db.entries('WHERE fingerprint = ? ORDER BY shown DESC, rowid DESC LIMIT 1', fingerprint)[0];

/** The current entries of the same subject, other than this one and its repeats. */
export const findRivals = (db: Connection, entry: MemoryEntry): MemoryEntry[] =>
	entry.subject
		? db.entries(`WHERE subject = ? AND subject <> '' AND shown AND fingerprint <> ?`, entry.subject, memoryId(entry))
		: [];

export function insert(db: Connection, refresh: Refresh, entry: MemoryEntry): MemoryEntry {
	const fingerprint = memoryId(entry);
	let {id} = entry;
	// An export that was edited by hand brings old ids with new text.
	while (hasId(db, id)) id = memoryId({content: id});
	db.run(
		`INSERT INTO memories
			(id, kind, summary, content, source, tags, run_id, created_at, superseded_by, subject, metadata, fingerprint)
		VALUES (@id, @kind, @summary, @content, @source, @tags, @run_id, @created_at, @superseded_by, @subject, @metadata,
			@fingerprint)`,
		{...entry, id, fingerprint, tags: JSON.stringify(entry.tags), metadata: JSON.stringify(entry.metadata)},
	);
	refresh(fingerprint);
	return {...entry, id};
}

function markSuperseded(db: Connection, refresh: Refresh, fingerprint: string, byId: string): void {
	const sql = 'UPDATE memories SET superseded_by = ? WHERE fingerprint = ? AND superseded_by IS NULL';
	if (db.run(sql, byId, fingerprint) > 0) refresh(fingerprint);
}

/** An entry with a subject is kept by whoever gives it, who also says whether it is current, and how it is tagged. */
function restate(db: Connection, refresh: Refresh, entry: MemoryEntry): void {
	const changed = db.run(
		`UPDATE memories SET subject = @subject, source = @source, tags = @tags, superseded_by = @superseded_by
		WHERE fingerprint = @id AND (subject, source, tags, superseded_by) IS NOT (@subject, @source, @tags, @superseded_by)`,
		{...entry, tags: JSON.stringify(entry.tags)},
	);
	if (changed > 0) refresh(entry.id);
}

function addEntry(db: Connection, refresh: Refresh, entry: MemoryEntry): Added {
	if (entry.subject) restate(db, refresh, entry);
	else if (entry.superseded_by) markSuperseded(db, refresh, entry.id, entry.superseded_by);
	const same = findSame(db, entry.id);
	const stored = same ?? insert(db, refresh, entry);
	if (!entry.superseded_by) {
		for (const rival of findRivals(db, entry)) markSuperseded(db, refresh, memoryId(rival), stored.id);
	}
	return {entry: stored, added: !same};
}

export function addEntries(db: Connection, entries: readonly MemoryEntry[]): Added[] {
	// Several on one subject would displace each other at every refill, so the last wins from the start.
	const winners = new Map(entries.filter(entry => entry.subject && !entry.superseded_by).map(e => [e.subject, e.id]));
	return updateIndex(db, refresh =>
		entries.map(entry => {
			const winner = winners.get(entry.subject) ?? entry.id;
			const superseded_by = winner === entry.id ? entry.superseded_by : entry.superseded_by || winner;
			return addEntry(db, refresh, {...entry, superseded_by});
		}),
	);
}

const fingerprintsOf = (db: Connection, ids: readonly string[]): string[] =>
	ids.flatMap(id => db.value<string>('SELECT fingerprint FROM memories WHERE id = ? OR fingerprint = ?', id, id) ?? []);

export function supersedeEntries(db: Connection, ids: readonly string[], byId: string): void {
	const [successor] = fingerprintsOf(db, [byId]);
	updateIndex(db, refresh => {
		for (const fingerprint of fingerprintsOf(db, ids)) {
			if (fingerprint !== successor) markSuperseded(db, refresh, fingerprint, byId);
		}
	});
}

export function forgetEntries(db: Connection, ids: readonly string[]): string[] {
	const forgotten = updateIndex(db, refresh =>
		fingerprintsOf(db, ids).flatMap(fingerprint => {
			// This takes it out of the index while its row is still there to be found.
			markSuperseded(db, refresh, fingerprint, fingerprint);
			const rows = db.rows<{id: string}>('DELETE FROM memories WHERE fingerprint = ? RETURNING id', fingerprint);
			return [...rows.map(({id}) => id), fingerprint];
		}),
	);
	return [...new Set(forgotten)];
}
