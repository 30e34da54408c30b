import {spawnSync} from 'node:child_process';
import {appendFileSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, statSync} from 'node:fs';
import {dirname, join, relative, resolve} from 'node:path';
import {unlessUnreadable} from './read.js';

// Inside a hook these are set, and would point git at the hook's repository instead of the project's.
const REDIRECTS = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|\w+_PATHSPECS)$/;

/** `status` is null when git couldn't start or didn't finish. */
export type GitReply = {status: number | null; output: string; complaint: string};

/** Runs a git command that only reads, and that starts no program which the repository's configuration names. */
export function runGit(folder: string, args: readonly string[]): GitReply {
	const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !REDIRECTS.test(name)));
	// Reading the index starts core.fsmonitor; in a partial clone it may fetch, which starts core.sshCommand.
	const {status, stdout, stderr} = spawnSync('git', ['-C', folder, '-c', 'core.fsmonitor=', ...args], {
		env: {...inherited, GIT_ALLOW_PROTOCOL: '', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C'},
		stdio: ['ignore', 'pipe', 'pipe'],
		encoding: 'utf8',
		maxBuffer: 256 * 1024 * 1024,
		timeout: 10_000,
	});
	return {status, output: stdout ?? '', complaint: stderr ?? ''};
}

/** The nearest folder, from `folder` upwards, that holds a `.git`. */
export function findWorkTree(folder: string): string | undefined {
	if (existsSync(join(folder, '.git'))) return folder;
	return folder === dirname(folder) ? undefined : findWorkTree(dirname(folder));
}

/** `folder` and each one above it, as far as `top`. */
export const foldersUpTo = (top: string, folder: string): string[] =>
	folder === top ? [top] : [folder, ...foldersUpTo(top, dirname(folder))];

/** The git folder that all worktrees of a repository share. Found without git, since every write asks. */
function sharedGitFolder(workTree: string): string {
	const follow = (base: string, file: string): string =>
		resolve(base, readFileSync(join(base, file), 'utf8').replace(/^gitdir: |\r?\n$/g, ''));
	const own = statSync(join(workTree, '.git')).isFile() ? follow(workTree, '.git') : join(workTree, '.git');
	return existsSync(join(own, 'commondir')) ? follow(own, 'commondir') : own;
}

// A pattern can't hold a line end, so a wildcard stands in for one.
const patternFor = (path: string): string => `/${path.replace(/[\\*?[\]]| $/g, '\\$&').replace(/[\r\n]/g, '?')}`;

const isLink = (path: string): boolean => lstatSync(path, {throwIfNoEntry: false})?.isSymbolicLink() ?? false;

/** Lists files of the project in the repository's `info/exclude`. A repository that can't be written is left alone. */
export function excludeFromGit(root: string, names: readonly string[]): void {
	unlessUnreadable(() => {
		const project = realpathSync.native(root);
		const workTree = findWorkTree(project);
		if (!workTree) return;
		const gitFolder = sharedGitFolder(workTree);
		const file = join(gitFolder, 'info/exclude');
		if (!existsSync(join(gitFolder, 'HEAD')) || isLink(dirname(file)) || isLink(file)) return;

		const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
		const listed = new Set(text.split(/\r?\n/));
		const missing = names
			.filter(name => !listed.has(name))
			.map(name => patternFor(join(relative(workTree, project), name)))
			.filter(pattern => !listed.has(pattern));
		if (missing.length === 0) return;
		mkdirSync(dirname(file), {recursive: true});
		appendFileSync(file, `${/[^\n]$/.test(text) ? '\n' : ''}${missing.join('\n')}\n`);
	});
}
