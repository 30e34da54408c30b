import type {StepOverview} from '../../actions/overview.js';
import type {Problem} from '../../core/errors.js';
import {listInWords} from '../../core/text.js';
import {ACCENT, bad, bold, dim} from '../theme.js';
import {type Line, spaces, span} from './line.js';
import {type Page, prose, titled} from './page.js';

/** One of our own sentences, with what it quotes in backticks set off as code. */
export const sentence = (text: string): Line =>
	text.split(/`([^`]+)`/).map((part, index) => span(part, index % 2 ? {color: ACCENT} : {}));

/** A remedy is written for the command line, where the way to retry is a command. */
const inApp = (remedy: string, again: string): string =>
	remedy
		.replace(/(?:([Rr])un )?`flowstate retry( --force)?`/g, (_, initial, force) => {
			const press = force ? 'press `R`' : again;
			return initial === 'R' ? press.charAt(0).toUpperCase() + press.slice(1) : press;
		})
		.replace('with a higher --max-cost if need be', 'and choose a new cap');

/** claude's own words follow the cause, in brackets, and matter less. */
function cause(message: string): Line {
	const [ours = '', ...theirs] = message.split(/(?= \()/);
	return [bold(ours), dim(theirs.join(''))];
}

export const problemPage = ({message, remedy}: Pick<Problem, 'message' | 'remedy'>, again = 'press `r`'): Page => [
	prose(cause(message), [bad('✖ ')]),
	...(remedy ? [prose(sentence(inApp(remedy, again)), [spaces(2)])] : []),
];

/** A step's stored error: its first line is the cause, and the rest says what to do. */
export function errorPage(error: string): Page {
	const [message = '', ...rest] = error.split('\n');
	return problemPage({message, remedy: rest.join('\n')});
}

/** Each cause once, under the steps that it blocked. */
export function blockages(steps: readonly StepOverview[]): Page[] {
	const errors = new Set(steps.flatMap(({error}) => error ?? []));
	return [...errors].map(error => {
		const labels = steps.filter(step => step.error === error).map(({label}) => label);
		return titled(`${listInWords(labels)} ${labels.length > 1 ? 'are' : 'is'} blocked`, errorPage(error));
	});
}
