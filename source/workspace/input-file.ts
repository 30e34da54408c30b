import {isUtf8} from 'node:buffer';
import {closeSync, openSync, readSync} from 'node:fs';
import {badInput, whyUnreadable} from '../core/errors.js';
import {LIMITS} from '../core/limits.js';

/** Reads no further than the limit, since the file may be huge, or a pipe. */
function readUpTo(path: string, limit: number): Buffer {
	const buffer = Buffer.alloc(limit);
	const descriptor = openSync(path, 'r');
	try {
		let length = 0;
		for (let read = 1; read > 0 && length < limit; length += read) {
			read = readSync(descriptor, buffer, length, limit - length, null);
		}
		return buffer.subarray(0, length);
	} finally {
		closeSync(descriptor);
	}
}

/** The text of a file that the user named, with `\n` for its line ends. `what` is "answers" or "notes". */
export function readInputFile(what: string, path: string): string {
	const refuse = (fault: string): Error => badInput(`The ${what} file ${path} ${fault}.`);
	try {
		const bytes = readUpTo(path, LIMITS.inputFileBytes + 1);
		if (bytes.length > LIMITS.inputFileBytes) throw refuse('is larger than the limit of 1 MB');
		if (!isUtf8(bytes) || bytes.includes(0)) throw refuse('is not UTF-8 text. Save it with the encoding UTF-8');
		const text = new TextDecoder().decode(bytes);
		if (text.trim() === '') throw refuse('is empty');
		return text.replace(/\r\n?/g, '\n');
	} catch (error) {
		const fault = whyUnreadable(error);
		throw fault ? refuse(fault) : error;
	}
}
