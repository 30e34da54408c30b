import Database from 'better-sqlite3';
import {PATHS} from '../core/documents.js';
import {errorCode, FlowError} from '../core/errors.js';
import {makeLocalFolder, readBytes, removeFile, writeAtomically} from './disk.js';
import {inside} from './paths.js';

const LOCK = `${PATHS.local}/lock`;
/** Readers look here, because trying the lock could turn a writer away. */
const WRITER_PID = `${PATHS.local}/writer.pid`;

/** Takes the project's one writing lock, and returns its release. SQLite's lock dies with its process, however that ends. */
export function lockProject(root: string): () => void {
	makeLocalFolder(root);
	const lock = new Database(inside(root, LOCK), {timeout: 0});
	try {
		lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
		writeAtomically(root, WRITER_PID, String(process.pid));
	} catch (error) {
		lock.close();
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

export function hasLiveWriter(root: string): boolean {
	const pid = Number(readBytes(root, WRITER_PID));
	try {
		return pid > 0 && process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}
