import {oneLine} from '../core/text.js';
import {PHASE_NUMBER, plainNumber} from './phase-folders.js';

export type ListedPhase = {
	number: string;
	name: string;
	/** Its box in the checklist is ticked. */
	ticked: boolean;
	/** It belongs to the milestone that GSD is working on. */
	current: boolean;
};

/** A heading or a `<details>` block, with what it says of the milestone inside it. */
type Scope = {level: number; version: string | undefined; shipped: boolean};

type Mention = Omit<ListedPhase, 'current'> & Omit<Scope, 'level'> & {heading: boolean};

const LABEL = String.raw`Phase\s+(${PHASE_NUMBER})(?:\s*\([^)]*\))?(?:\*\*)?\s*(?::|[—–]|-\s)(?:\*\*)?\s*`;
const HEADING = new RegExp(String.raw`^ {0,3}#{2,4}\s*(?:\[[^\]]*\]\s*)?${LABEL}(.*)`, 'i');
const CHECKLIST = new RegExp(String.raw`^\s*[-*]\s+\[([ x])\]\s+(?:\*\*)?${LABEL}((?:\\.|(?!\*\*).)*)`, 'i');
const NOT_CONTENT = /^ {0,3}(```|~~~).*?^ {0,3}\1|<!--.*?-->/gms;
const BACKLOG = /^999\b/;
// Above every level of heading, so that only its closing tag ends the block.
const DETAILS = 0;

const scopeOf = (level: number, title: string): Scope => ({
	level,
	version: title.match(/\bv\d+(?:\.\d+)+/i)?.[0].toLowerCase(),
	shipped: /✅|\b(?:shipped|archived)\b/i.test(title) && !/🚧|in progress/i.test(title),
});

/** A name as a person reads it, without Markdown's escapes or GSD's notes. */
export const plainName = (markdown: string): string =>
	oneLine(
		markdown
			.replace(/\s*\((?:INSERTED|\d+\/\d+ plans?)\).*/, '')
			.replace(
				/\\([!-/:-@[-`{-~])|`[^`]+`|&lt;|&amp;/g,
				(found, escaped) => escaped ?? {'&lt;': '<', '&amp;': '&'}[found] ?? found,
			),
	);

function* mentions(roadmap: string): Generator<Mention> {
	const scopes: Scope[] = [];
	const closeFrom = (index: number): unknown => index >= 0 && scopes.splice(index);
	for (const line of roadmap.replace(NOT_CONTENT, '').split('\n')) {
		const summary = line.match(/<summary[^>]*>(.*)/i)?.[1];
		if (summary !== undefined) scopes.push(scopeOf(DETAILS, summary));
		if (/<\/details>/i.test(line)) closeFrom(scopes.findLastIndex(({level}) => level === DETAILS));

		const [, headingNumber, headingName] = line.match(HEADING) ?? [];
		const [, box, number = headingNumber, name = headingName] = line.match(CHECKLIST) ?? [];
		if (number && name !== undefined) {
			yield {
				number: plainNumber(number),
				name: plainName(name),
				ticked: box?.toLowerCase() === 'x',
				heading: box === undefined,
				version: scopes.findLast(scope => scope.version)?.version,
				shipped: scopes.some(scope => scope.shipped),
			};
			continue;
		}

		// The title of the page is no milestone, whatever the project is called.
		const level = line.match(/^#{2,3}(?=\s)/)?.[0].length;
		if (!level) continue;
		while ((scopes.at(-1)?.level ?? DETAILS) >= level) scopes.pop();
		scopes.push(scopeOf(level, line));
	}
}

/** Every phase that a roadmap names, in numerical order. `milestone` is the version in STATE.md. */
export function listPhases(roadmap: string, milestone: string | undefined): ListedPhase[] {
	const all = [...mentions(roadmap)].filter(({number}) => !BACKLOG.test(number));
	const isScoped = all.some(({version, shipped}) => version && version === milestone && !shipped);
	const phases = new Map<string, ListedPhase>();
	for (const {number, name, ticked, heading, version, shipped} of all) {
		const current = !shipped && !(isScoped && version && version !== milestone);
		const key = current ? number : `${version} ${number}`;
		const known = phases.get(key);
		phases.set(key, {number, current, name: heading || !known ? name : known.name, ticked: ticked || !!known?.ticked});
	}
	return [...phases.values()].sort((a, b) => (sortKey(a.number) < sortKey(b.number) ? -1 : 1));
}

const sortKey = (number: string): string => number.replace(/\d+/g, digits => digits.padStart(6, '0'));
