// YAML as people type it. Where the language would drop some of their text without a word, this refuses instead.
import {type Document, isAlias, isScalar, LineCounter, parseDocument, Scalar, visit} from 'yaml';
import {badInput} from '../core/errors.js';
import {clip} from '../core/text.js';

const QUOTE_IT = 'Put text that holds a colon, a # or a leading symbol in double quotes, and indent with spaces.';

/** Under a key with no value of its own, `*` and `•` are bullets. YAML knows only `-`. */
function withDashes(source: string): string {
	let inList = false;
	const dashed = (line: string): string => {
		const isBullet = /^[ \t]*[*+•][ \t]/.test(line);
		if (!isBullet && line.trim()) inList = /^\w[\w -]*:\s*$/.test(line);
		return isBullet && inList ? line.replace(/[*+•]/, '-') : line;
	};
	return source.split('\n').map(dashed).join('\n');
}

/** Drops what comes along when answers are copied from a chat, a web page or an editor. Lines keep their numbers. */
function withoutWrapping(source: string): string {
	const bare = source
		.trimEnd()
		.replace(/^(\s*)```\w*(\n[\s\S]*\n)```$/, '$1$2')
		.replace(/\n---$/, '')
		.replace(/^[ \u00A0]*(?:-|[\w"-]+(?: [\w"-]+){0,3}:)?[ \u00A0]*/gm, start => start.replaceAll('\u00A0', ' '));
	const uncommented = bare.replace(/^[ \t]*\/\/.*/gm, '');
	return uncommented.trimStart().startsWith('{') ? uncommented : bare;
}

/** The document, and the source that its ranges refer to. */
export function parseYaml(typed: string): {document: Document; source: string} {
	const source = withDashes(withoutWrapping(typed));
	const lineCounter = new LineCounter();
	const document = parseDocument(source, {
		// Every value stays text, so that a project may be called 007, 1.10 or No.
		schema: 'failsafe',
		customTags: ['null'],
		// The library's check takes quadratic time. The caller makes its own.
		uniqueKeys: false,
		prettyErrors: false,
		logLevel: 'error',
		lineCounter,
	});
	const refuse = (offset: number, fault: string, remedy = QUOTE_IT): Error =>
		badInput(`On line ${lineCounter.linePos(offset).line}, ${fault}.`, remedy);

	const [error] = document.errors;
	if (error?.code === 'MULTIPLE_DOCS') throw refuse(error.pos[0], '"---" starts a second document', 'Keep one.');
	if (error) throw refuse(error.pos[0], `this is not valid YAML or JSON: ${clip(error.message, 120)}`);
	visit(document, {
		Node(_, node) {
			const [start = 0, end = 0] = node.range ?? [];
			const markup = isAlias(node) ? `*${node.source}` : node.anchor ? `&${node.anchor}` : node.tag;
			if (markup) throw refuse(start, `YAML takes "${clip(markup, 40)}" for markup, not text`);
			// "in #general" and "bug #12" are likelier than a comment with no space after its mark.
			const hashed =
				isScalar(node) && node.type === Scalar.PLAIN && /^[ \t]*(#[^\s#]+)/.exec(source.slice(end, end + 60));
			if (hashed && !/^[\d.]+ ?%?$/.test(source.slice(start, end))) {
				throw refuse(
					start,
					`"${hashed[1]}" could be a comment or part of the answer`,
					`${QUOTE_IT} A comment needs a space after its #.`,
				);
			}
		},
	});
	return {document, source};
}
