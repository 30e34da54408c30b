import {PATHS} from '../core/documents.js';
import {errorCode} from '../core/errors.js';
import {readBytes} from './disk.js';

/** Readers look here, because trying the lock could turn a writer away. */
export const WRITER_PID = `${PATHS.local}/writer.pid`;

export function hasLiveWriter(root: string): boolean {
	const pid = Number(readBytes(root, WRITER_PID));
	try {
		return pid > 0 && process.kill(pid, 0);
	} catch (error) {
		return errorCode(error) === 'EPERM';
	}
}
