import {mkdirSync, mkdtempSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {basename, join} from 'node:path';
import {fileURLToPath, pathToFileURL} from 'node:url';
import {build} from 'esbuild';

export const repository = fileURLToPath(new URL('..', import.meta.url));
export const cli = join(repository, 'dist/cli.js');

const scratchRoot = mkdtempSync(join(tmpdir(), 'flowstate-bench-'));
process.on('exit', () => rmSync(scratchRoot, {recursive: true, force: true}));

/** An empty folder that is removed on exit. */
export const scratch = () => mkdtempSync(join(scratchRoot, 'case-'));

export const percentile = (values, share) =>
	values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = values => percentile(values, 0.5);

export async function milliseconds(task) {
	const start = performance.now();
	await task();
	return performance.now() - start;
}

/** The median time of each task. They take turns, so that a busy moment falls on all of them alike. */
export async function race(rounds, ...tasks) {
	const times = tasks.map(() => []);
	for (let round = 0; round < rounds; round++) {
		for (const [index, task] of tasks.entries()) times[index].push(await milliseconds(task));
	}
	return times.map(median);
}

/** Imports a TypeScript module that the library doesn't export. */
export async function importSource(path) {
	const folder = join(repository, 'dist/bench');
	mkdirSync(folder, {recursive: true});
	const outfile = join(folder, `${basename(path)}.mjs`);
	const entryPoints = [join(repository, path)];
	await build({entryPoints, outfile, bundle: true, format: 'esm', platform: 'node', packages: 'external'});
	return import(pathToFileURL(outfile));
}
