import {randomBytes} from 'node:crypto';
import {existsSync, mkdirSync, renameSync} from 'node:fs';
import {join} from 'node:path';
import {writeFileSync} from 'atomically';
import {PATHS} from '../../core/documents.js';
import {sha256} from '../../core/hash.js';

const BACKUPS = `${PATHS.local}/backups`;

function prepareBackups(root: string): void {
	mkdirSync(join(root, BACKUPS), {recursive: true});
	const ignore = join(root, PATHS.local, '.gitignore');
	if (!existsSync(ignore)) writeFileSync(ignore, '*\n');
}

/** Named by its bytes, so that a migration that runs again leaves one copy. */
export function backUp(root: string, image: Buffer): void {
	prepareBackups(root);
	writeFileSync(join(root, BACKUPS, `memory-before-upgrade-${sha256(image).slice(0, 8)}.db`), image);
}

/** Moves memory.db out of the way, and returns where it went. */
export function setAside(root: string): string {
	prepareBackups(root);
	const day = new Date().toISOString().slice(0, 10);
	const place = `${BACKUPS}/memory-damaged-${day}-${randomBytes(4).toString('hex')}.db`;
	// A journal that stayed behind would be played into the fresh file.
	for (const suffix of ['-wal', '-shm', '-journal', '']) {
		const path = join(root, PATHS.memory + suffix);
		if (existsSync(path)) renameSync(path, join(root, place + suffix));
	}
	return place;
}
