// What a document says about where its content came from.
import type {Source} from '../core/content.js';
import {bullets, section} from '../core/markdown.js';
import type {StoredResult} from '../core/results.js';
import {checkSources, sourceLine} from '../core/sources.js';
import {listInWords} from '../core/text.js';

export const OUTLINE_NOTE =
	'> This is an outline, made from your answers without a model. `flowstate retry` fills it in.';

export const staleNote = (changed: readonly string[]): string =>
	changed.length > 0
		? `> Written before the ${listInWords(changed)} changed. \`flowstate retry\` brings it up to date.`
		: '';

export const sourcesSection = (heading: string, sources: readonly Source[], {seen_urls}: StoredResult): string =>
	section(heading, bullets(checkSources(sources, seen_urls).map(sourceLine)));
