import {Marked} from 'marked';
import {oneLine} from '../../core/text.js';
import {readText} from './read.js';
import {filesNamed, type Survey} from './survey.js';

const README = /^readme(\.(md|markdown|mdx|rst|txt|adoc))?$/i;
const OPENING_BYTES = 16 * 1024;

// A second heading of this kind ends the introduction.
const INSTRUCTIONS =
	/^\W*(install|usage|getting started|quick ?start|set ?up|requirements|prerequisites|licen[sc]e|contribut|api\b|develop|build|sponsor|example|documentation)/i;

const ENTITIES: Record<string, string> = {amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'", mdash: '—', ndash: '–'};

const withoutTags = (html: string): string =>
	oneLine(
		html
			.replace(/<br[^<>]*>/gi, ' ')
			.replace(/<[^<>]*>/g, '')
			.replace(/&(#?\w+);/g, (_, name) => ENTITIES[name] ?? ' '),
	);

/** Enough of reStructuredText and AsciiDoc to find their prose. */
const asMarkdown = (text: string): string =>
	text
		.replace(/^(\.\. |:[\w-]+:|image::?).*(\n[ \t].*)*/gm, '')
		.replace(/^=+ (?=\S)/gm, '# ')
		.replace(/^(?:[=~*#^-]{3,}\n)?(.+)\n[=~*#^-]{3,}$/gm, '# $1')
		.replace(/`([^`<]+)<([^`>]+)>`_+/g, (_, label) => `[${label.trim()}](#)`)
		.replace(/\|[\w -]+\|_?|:\w+:(?=`)|(?<=`)_/g, '');

/** A row of links or badges has next to no words outside them. */
function isProse(html: string): boolean {
	const letters = (text: string): number => withoutTags(text).match(/\p{L}/gu)?.length ?? 0;
	const unlinked = letters(html.replace(/<a\b.*?<\/a>/gis, ''));
	return unlinked >= 8 && unlinked * 3 >= letters(html);
}

function paragraphsOf(markdown: string): string[] {
	const html = new Marked()
		.parse(markdown.replace(/^---\n.*?\n---\n/s, ''), {async: false})
		.replace(/<!--.*?(-->|$)/gs, '')
		.replace(/<(pre|table|details|script|style|ul|ol|sup)\b.*?(<\/\1>|$)/gis, '<p>')
		.replace(/<blockquote>\s*<p>\[!.*?<\/blockquote>/gs, '');
	const paragraphs: string[] = [];
	for (const block of html.split(/(?=<(?:p|div|h\d|hr)\b)|(?<=<\/(?:p|h\d)>)/i)) {
		const text = withoutTags(block)
			.replace(/!?\[!?\[.*?\]\[.*?\]\]\[.*?\]|!\[.*?\]\[.*?\]|(?<!\S):[a-z_]+:(?!\S)/g, '')
			.trim();
		if (/^<h\d/i.test(block)) {
			if (!/^<h1/i.test(block) && paragraphs.length > 0 && INSTRUCTIONS.test(text)) break;
		} else if (isProse(block) && text) {
			// A sentence that ends in a colon introduces a list or code, which is left out.
			paragraphs.push(text.replace(/(^|(?<=[.!?]) )(?:(?![.!?] ).){0,200}:$/, ''));
		}
	}
	return paragraphs.filter(Boolean);
}

/** The prose paragraphs that the README opens with, or `undefined` where there is no README. */
export function readOpening({root, files}: Survey): string[] | undefined {
	const atTop = files.filter(({folder}) => folder === '');
	const [readme] = filesNamed(atTop, README);
	if (!readme) return undefined;
	const text = readText(root, readme.name, OPENING_BYTES);
	return paragraphsOf(/\.(md|markdown|mdx)$/i.test(readme.name) ? text : asMarkdown(text));
}
