import {type Dirent, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {ifPresent, naming} from '../core/errors.js';

export const GSD_PATHS = {
	requirements: '.planning/REQUIREMENTS.md',
	state: '.planning/STATE.md',
	phases: '.planning/phases',
	nextMilestone: '.planning/MILESTONE-CONTEXT.md',
	shipped: '.planning/MILESTONES.md',
	archive: '.planning/milestones',
} as const;

/** A file's text, with `\n` for every line end. */
export const readText = (root: string, path: string): string | undefined =>
	naming(path, () => ifPresent(() => readFileSync(join(root, path), 'utf8')))
		?.replace(/^\uFEFF/, '')
		.replace(/\r\n?/g, '\n');

export const listFolder = (root: string, path: string): Dirent[] =>
	ifPresent(() => readdirSync(join(root, path), {withFileTypes: true}))?.sort((a, b) => (a.name < b.name ? -1 : 1)) ??
	[];

/** One value from the front matter of a Markdown file. */
export function readField(root: string, path: string, field: string): string | undefined {
	const frontMatter = readText(root, path)?.match(/^\s*---\n(.*?)\n---/s)?.[1];
	return frontMatter?.match(new RegExp(`^${field}:[ \\t]*["']?([^\\s"']+)`, 'm'))?.[1];
}
