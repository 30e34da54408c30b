import {writeFileSync} from 'node:fs';
import Database from 'better-sqlite3';
import {PATHS} from '../core/documents.js';
import {errorCode, FlowError} from '../core/errors.js';
import {makeLocalFolder, removeFile} from './disk.js';
import {WRITER_PID} from './live-writer.js';
import {inside} from './paths.js';

const LOCK = `${PATHS.local}/lock`;

/** Takes the project's one writing lock, and returns its release. SQLite's lock dies with its process, however that ends. */
export function lockProject(root: string): () => void {
	makeLocalFolder(root);
	const lock = new Database(inside(root, LOCK), {timeout: 0});
	try {
		lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
		writeFileSync(inside(root, WRITER_PID), String(process.pid));
	} catch (error) {
		lock.close();
		if (errorCode(error) === 'SQLITE_NOTADB') {
			throw new FlowError({kind: 'locked', message: `${LOCK} should be empty, but isn't.`, remedy: 'Delete it.'});
		}
		if (errorCode(error) !== 'SQLITE_BUSY') throw error;
		throw new FlowError({
			kind: 'locked',
			message: 'Another FlowState run is already writing to this project.',
			remedy: 'Wait for it to end, or cancel it. `flowstate status` and searches work meanwhile.',
		});
	}
	return () => {
		try {
			removeFile(root, WRITER_PID);
		} finally {
			lock.close();
		}
	};
}
