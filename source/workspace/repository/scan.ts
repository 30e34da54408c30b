import {clip, oneLine, plural} from '../../core/text.js';
import {frameworksAmong, testRunnersAmong, unlabelled} from './frameworks.js';
import {describeLayout} from './layout.js';
import {type Manifest, readManifests} from './manifests.js';
import {readOpening} from './readme.js';
import {type Survey, surveyProject, tally} from './survey.js';

export type RepositoryScan = {
	name: string;
	/** One or two sentences, to start the interview with. */
	description: string;
	/** The `existing_codebase` answer. */
	summary: string;
};

const SUMMARY_CHARACTERS = 1500;

// What `uv init`, `npm init` and their kind leave behind says nothing about the project.
const BOILERPLATE = /^(add your description here|todo\b|a new flutter project|demo project for spring boot|[<[!#])/i;

/** At most `most` whole sentences that fit, or the start of the first where none does. */
function firstSentences(text: string, length: number, most = Number.POSITIVE_INFINITY): string {
	const ends = [...text.matchAll(/(?<!\b(?:e\.g|i\.e|vs|etc))[.!?](?= |$)|[。！？]|[^.!?。！？]$/g)].map(
		({index}) => index + 1,
	);
	const end = ends.slice(0, most).findLast(place => place <= length);
	return end ? text.slice(0, end) : clip(text, length);
}

function describeLanguages({files}: Survey): string {
	const counts = tally(files, ({language, role}) => (role === 'aside' ? undefined : language));
	const largest = counts[0]?.[1] ?? 0;
	return counts
		.filter(([, count]) => count * 50 >= largest)
		.slice(0, 5)
		.map(([language, count]) => `${language} (${plural(count, 'file')})`)
		.join(', ');
}

function describeTests({files}: Survey, packages: readonly string[]): string {
	const count = files.filter(({language, role}) => language && role === 'test').length;
	const runners = testRunnersAmong(packages).join(', ');
	return [runners, count > 0 && plural(count, 'test file')].filter(Boolean).join('; ');
}

/** The manifests that speak for the whole project: those at the top, or the only one that has a name. */
function leading(manifests: readonly Manifest[]): Manifest[] {
	const atTop = manifests.filter(({file}) => file.folder === '');
	const named = manifests.filter(({name, file}) => name && file.role === 'source');
	return named.length === 1 ? [...atTop, ...named] : atTop;
}

/** What a repository is, from its files alone. `undefined` where there is no code, manifest or README. */
export function scanRepository(root: string): RepositoryScan | undefined {
	const survey = surveyProject(root);
	const manifests = readManifests(survey);
	const opening = readOpening(survey);
	if (manifests.length === 0 && !opening && !survey.files.some(({language}) => language)) return undefined;

	const own = leading(manifests);
	const name = clip(own.map(manifest => oneLine(manifest.name)).find(Boolean) ?? '', 100);
	const stated = own.map(manifest => oneLine(manifest.description)).find(text => text && !BOILERPLATE.test(text)) ?? '';
	const description = firstSentences(stated || (opening?.[0] ?? ''), 300, 2);

	const packages = [...new Set(manifests.flatMap(({dependencies, tools}) => [...dependencies, ...tools]))];
	const siblings = new Set(manifests.map(manifest => manifest.name));
	const dependencies = tally(
		unlabelled(manifests.flatMap(({dependencies, file}) => (file.role === 'source' ? dependencies : []))),
		dependency => (siblings.has(dependency) ? undefined : dependency),
	).map(([dependency]) => dependency);
	const others = dependencies.length > 12 ? ` and ${dependencies.length - 12} more` : '';

	const facts: [label: string, text: string, length: number][] = [
		['Name', name, 100],
		['Description', stated && description, 300],
		['Languages', describeLanguages(survey), 130],
		['Frameworks', frameworksAmong(packages).join(', '), 130],
		['Dependencies', dependencies.slice(0, 12).join(', ') + others, 220],
		['Tests', describeTests(survey, packages), 90],
		['Layout', describeLayout(survey.files), 320],
		['Note', survey.partial ? 'a very large folder; only its upper levels were read' : '', 60],
	];
	const lines = facts.flatMap(([label, text, length]) => (text ? [`${label}: ${clip(oneLine(text), length)}`] : []));

	const prose = (opening ?? []).filter(paragraph => paragraph.replace(/\.$/, '') !== stated.replace(/\.$/, ''));
	const room = Math.min(600, SUMMARY_CHARACTERS - lines.join('\n').length - '\nREADME: '.length);
	if (prose.length > 0) lines.push(`README: ${firstSentences(prose.slice(0, 3).join(' '), room)}`);
	return lines.length > 0 ? {name, description, summary: lines.join('\n')} : undefined;
}
