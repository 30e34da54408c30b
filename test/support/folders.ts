import {execFileSync} from 'node:child_process';
import {
	mkdirSync,
	mkdtempSync,
	readdirSync,
	readFileSync,
	realpathSync,
	rmSync,
	statSync,
	writeFileSync,
} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {onTestFinished} from 'vitest';

export function writeFiles(root, files) {
	for (const [path, text] of Object.entries(files)) {
		mkdirSync(dirname(join(root, path)), {recursive: true});
		writeFileSync(join(root, path), text);
	}
}

/** A real folder holding `files`, removed when the test ends. */
export function folder(files = {}) {
	const root = realpathSync(mkdtempSync(join(tmpdir(), 'flowstate-test-')));
	onTestFinished(() => rmSync(root, {recursive: true, force: true}));
	writeFiles(root, files);
	return root;
}

export const read = (root, path) => readFileSync(join(root, path), 'utf8');

/** Every file below `root` with its text, to compare a folder with itself later. */
export const contents = (root, skip = /^\.git\//) =>
	Object.fromEntries(
		readdirSync(root, {recursive: true})
			.filter(path => !skip.test(path) && statSync(join(root, path), {throwIfNoEntry: false})?.isFile())
			.sort()
			.map(path => [path, readFileSync(join(root, path), 'latin1')]),
	);

export const git = (root, ...args) =>
	execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
		cwd: root,
		encoding: 'utf8',
		stdio: 'pipe',
		env: {PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null'},
	});
