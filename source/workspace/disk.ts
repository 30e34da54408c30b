import {randomUUID} from 'node:crypto';
import {existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {writeFileSync as writeThenRename} from 'atomically';
import type * as z from 'zod';
import {PATHS} from '../core/documents.js';
import {ifPresent, naming} from '../core/errors.js';
import {inside} from './paths.js';

/** Half-written files wait here, so that a killed run leaves no debris among the user's. */
const UNFINISHED = `${PATHS.local}/unfinished`;

export const readBytes = (root: string, path: string): Buffer | undefined =>
	naming(path, () => ifPresent(() => readFileSync(join(root, path))));

export const existing = (root: string, paths: readonly string[]): string[] =>
	paths.filter(path => existsSync(join(root, path)));

/** When a file last changed, or 0 where there is none. */
export const changedAt = (root: string, path: string): number =>
	ifPresent(() => statSync(join(root, path)).mtimeMs) ?? 0;

export const listFolder = (root: string, path: string): string[] =>
	ifPresent(() => readdirSync(join(root, path)).sort()) ?? [];

/** A JSON file of ours, or nothing where it is missing or damaged. */
export function readJson<Value>(root: string, path: string, schema: z.ZodType<Value>): Value | undefined {
	const bytes = readBytes(root, path);
	try {
		return bytes && schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
	} catch {
		return undefined;
	}
}

export function makeLocalFolder(root: string): void {
	mkdirSync(inside(root, UNFINISHED), {recursive: true});
	const ignore = `${PATHS.local}/.gitignore`;
	if (!readBytes(root, ignore)?.length) writeFileSync(inside(root, ignore), '*\n');
}

export function sweepUnfinished(root: string): void {
	for (const name of listFolder(root, UNFINISHED))
		rmSync(join(inside(root, UNFINISHED), name), {force: true, recursive: true});
}

export function writeAtomically(root: string, path: string, data: string | Uint8Array): void {
	const target = inside(root, path);
	makeLocalFolder(root);
	naming(path, () => {
		mkdirSync(dirname(target), {recursive: true});
		// The timeout is how long a denied write is retried, which only helps on Windows.
		writeThenRename(target, data, {timeout: 1, tmpCreate: () => join(root, UNFINISHED, randomUUID())});
	});
}

export const toJson = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;

export const writeJson = (root: string, path: string, value: unknown): void =>
	writeAtomically(root, path, toJson(value));

export const removeFile = (root: string, path: string): void => rmSync(inside(root, path), {force: true});

export function removeFolderIfEmpty(root: string, path: string): void {
	if (ifPresent(() => readdirSync(join(root, path)))?.length === 0) rmdirSync(inside(root, path));
}

/** A name that sorts by time and is safe in any file system. */
export const timeStamp = (time = new Date().toISOString()): string => time.replace(/[:.]/g, '-');
