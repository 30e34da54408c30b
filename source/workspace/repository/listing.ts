import {join, relative} from 'node:path';
import ignore, {type Ignore} from 'ignore';
import {folderRole} from './folders.js';
import {findWorkTree, runGit} from './git.js';
import {entriesOf, readText} from './read.js';

export type Listing = {
	/** Relative to the project, with forward slashes. */
	paths: string[];
	/** The folder was too large to walk to the end. */
	partial: boolean;
	/** The project sits in a folder that a repository above it ignores. */
	ignoredAbove: boolean;
};

// Counts, unlike a deadline, give the same listing every time.
const WALK_LIMITS = {files: 20_000, folders: 3000};

type Rules = {base: string; patterns: Ignore};

/** The nearest .gitignore with an opinion decides, as in git. `rules` has the nearest first. */
function isIgnored(path: string, rules: readonly Rules[]): boolean {
	for (const {base, patterns} of rules) {
		const {ignored, unignored} = patterns.test(path.slice(base.length));
		if (ignored || unignored) return ignored;
	}
	return false;
}

function rulesIn(root: string, base: string, file: string): Rules {
	return {base, patterns: ignore({ignorecase: false, allowRelativePaths: true}).add(readText(root, base + file))};
}

/** Breadth first, so that a walk that is cut short has seen the top of every folder. Follows no link. */
function walk(root: string): Omit<Listing, 'ignoredAbove'> {
	const paths: string[] = [];
	const queue = [{base: '', above: [rulesIn(root, '', '.git/info/exclude')]}];
	for (const [visited, {base, above}] of queue.entries()) {
		if (visited >= WALK_LIMITS.folders) return {paths, partial: true};
		const entries = entriesOf(join(root, base));
		const holds = (wanted: string): boolean => entries.some(({name}) => name === wanted);
		// Virtual environments and build caches declare themselves, whatever they are called.
		if (base && (holds('pyvenv.cfg') || holds('CACHEDIR.TAG'))) continue;
		const rules = holds('.gitignore') ? [rulesIn(root, base, '.gitignore'), ...above] : above;
		for (const entry of entries) {
			if (paths.length >= WALK_LIMITS.files) return {paths, partial: true};
			const path = base + entry.name;
			if (!entry.isDirectory()) {
				if (!isIgnored(path, rules)) paths.push(path);
			} else if (folderRole(`${path}/`) !== 'foreign' && !isIgnored(`${path}/`, rules)) {
				queue.push({base: `${path}/`, above: rules});
			}
		}
	}
	return {paths, partial: false};
}

/** Every file of the project that isn't ignored. `root` is a real path. */
export function listFiles(root: string): Listing {
	const workTree = findWorkTree(root);
	if (!workTree) return {...walk(root), ignoredAbove: false};
	const reply = runGit(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
	if (reply.status !== 0) return {...walk(root), ignoredAbove: false};

	const paths = reply.output.split('\0');
	paths.pop();
	const ignoredAbove =
		paths.length === 0 &&
		workTree !== root &&
		runGit(workTree, ['check-ignore', '--quiet', `./${relative(workTree, root)}`]).status === 0;
	return ignoredAbove ? {...walk(root), ignoredAbove} : {paths, partial: false, ignoredAbove};
}
