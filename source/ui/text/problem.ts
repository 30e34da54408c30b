import type {Problem} from '../../core/errors.js';
import {ACCENT, bad, bold} from '../theme.js';
import {type Line, spaces, span} from './line.js';
import {type Page, prose} from './page.js';

/** One of our own sentences, with what it quotes in backticks set off as code. */
export const sentence = (text: string): Line =>
	text.split(/`([^`]+)`/).map((part, index) => span(part, index % 2 ? {color: ACCENT} : {}));

/** A remedy is written for the command line. In the app, retrying is a key. */
const inApp = (remedy: string): string =>
	remedy.replace(/(?:([Rr])un )?`flowstate retry`/g, (_, initial) => `${initial === 'R' ? 'Press' : 'press'} \`r\``);

export const problemPage = ({message, remedy}: Pick<Problem, 'message' | 'remedy'>): Page => [
	prose([bold(message)], [bad('✖ ')]),
	...(remedy ? [prose(sentence(inApp(remedy)), [spaces(2)])] : []),
];

/** A step's stored error: its first line is the cause, and the rest says what to do. */
export function errorPage(error: string): Page {
	const [message = '', ...rest] = error.split('\n');
	return problemPage({message, remedy: rest.join('\n')});
}
