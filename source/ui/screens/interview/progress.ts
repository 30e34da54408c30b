import {joinLines, type Line, spaces, span} from '../../text/line.js';
import {accent, dim} from '../../theme.js';
import {type Form, turnsOf} from './form.js';

/** A segment for each question, and where the user is among them. */
export function progressLine(form: Form, width: number): Line {
	const turns = turnsOf(form);
	const index = turns.findIndex(({id}) => id === form.at);
	const words = index < 0 ? 'Last step' : `Question ${index + 1} of ${turns.length}`;
	const length = Math.max(1, Math.min(4, Math.floor((width - 22) / turns.length) - 1));
	const segments = turns.map((_, place) => [
		index < 0 || place <= index ? accent('━'.repeat(length)) : dim('─'.repeat(length)),
	]);
	return [spaces(1), ...joinLines(segments, spaces(1)), span(`  ${words}`)];
}
