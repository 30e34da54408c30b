import {type Document, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument, Scalar, visit} from 'yaml';
import {answerKey, parseAnswers} from '../core/answer-input.js';
import type {Answers} from '../core/answers.js';
import {badInput, FlowError} from '../core/errors.js';
import {LIST_MARKER} from '../core/lists.js';
import {readInputFile} from './input-file.js';

const QUOTE_IT = 'Put text that holds a colon, a # or a leading symbol in double quotes, and indent with spaces.';

/** A list that people type, but that YAML reads as something else. Returns it as they meant it. */
function listAsTyped(key: string, node: Node, source: string): string | string[] | undefined {
	const typed = source.slice(node.range?.[0], node.range?.[1]);
	// YAML splits `[Postgres (RLS, pooling)]` inside the round brackets.
	if (isSeq(node) && node.flow && /\([^)"']*,/.test(typed) && !/["'#]/.test(typed)) {
		return typed.slice(1, -1).replaceAll('\n', ' ');
	}
	const isPlain = isScalar(node) && node.type === Scalar.PLAIN;
	const lines = typed.trim().split(/\n+/);
	// It folds `1. One` and `2. Two` into one line, and takes `1. Auth: OAuth` for a key.
	if ((isPlain || isMap(node)) && lines.every(line => LIST_MARKER.test(line)))
		return lines.length > 1 || !isPlain ? lines : undefined;
	if (isPlain && lines.length > 1 && !typed.includes(',')) {
		throw badInput(
			`${key} runs over ${lines.length} lines, which could be one item or several.`,
			'Start each item with "- ".',
		);
	}
	return undefined;
}

function parseYaml(source: string): Document {
	const lineCounter = new LineCounter();
	// Every value stays text, so that a project may be called 007, 1.10 or No.
	const document = parseDocument(source, {schema: 'failsafe', customTags: ['null'], lineCounter, logLevel: 'error'});
	const [error] = document.errors;
	if (error) throw badInput(`This is not valid YAML or JSON: ${error.message.split(/:?\n/)[0]}.`, QUOTE_IT);
	visit(document, {
		Scalar(_, {type, comment, range, value}) {
			if (type !== Scalar.PLAIN || !/^\d/.test(comment ?? '')) return;
			const {line} = lineCounter.linePos(range?.[0] ?? 0);
			throw badInput(`On line ${line}, "#${comment}" could be a comment or part of "${value}".`, QUOTE_IT);
		},
		Alias(_, alias) {
			if (!alias.resolve(document)) throw badInput(`YAML takes "*${alias.source}" for a reference.`, QUOTE_IT);
		},
	});
	return document;
}

/** Under a key with no value of its own, `*` and `•` are bullets. YAML knows only `-`. */
const withDashes = (source: string): string =>
	source.replace(/(?<=^[\w -]+:[ \t]*\n)(?:[ \t]*(?:[*+•][ \t].*)?(?:\n|$))+/gm, list =>
		list.replace(/^([ \t]*)[*+•]/gm, '$1-'),
	);

/** Drops what comes along when answers are copied from a chat, a web page or an editor. Lines keep their numbers. */
function withoutWrapping(source: string): string {
	const bare = source
		.replace(/^(\s*)```\w*(\n[\s\S]*\n)```\s*$/, '$1$2')
		.replace(/^[ \u00A0]*(?:-|[\w"-]+(?: [\w"-]+)*:)?[ \u00A0]*/gm, start => start.replaceAll('\u00A0', ' '));
	const uncommented = bare.replace(/^[ \t]*\/\/.*/gm, '');
	return uncommented.trimStart().startsWith('{') ? uncommented : bare;
}

function parseSource(source: string): Partial<Answers> {
	const document = parseYaml(source);
	for (const {key, value} of isMap<Node, Node | null>(document.contents) ? document.contents.items : []) {
		const name = answerKey(String(key));
		const list = value && (name === 'research_focus' || name === 'milestones') && listAsTyped(name, value, source);
		if (list) document.set(key, list);
	}
	return parseAnswers(document.toJS());
}

/** The answers in a YAML or JSON file. */
export function readAnswersFile(path: string): Partial<Answers> {
	const source = readInputFile('answers', path);
	try {
		return parseSource(withDashes(withoutWrapping(source)));
	} catch (error) {
		throw error instanceof FlowError ? badInput(`${path}: ${error.problem.message}`, error.problem.remedy) : error;
	}
}
