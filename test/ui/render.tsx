import {render} from 'ink-testing-library';
import stripAnsi from 'strip-ansi';
import {expect, onTestFinished, vi} from 'vitest';
import {Shell} from '../../source/ui/components/shell.js';

export const [UP, DOWN, ESC] = ['\u001B[A', '\u001B[B', '\u001B'];
export const pasted = text => `\u001B[200~${text}\u001B[201~`;

/** Renders a screen in the shell, with no terminal. */
export function renderScreen(screen, size = {columns: 80, rows: 16}) {
	const {stdin, lastFrame, unmount} = render(<Shell size={size}>{screen}</Shell>);
	onTestFinished(unmount);
	const frame = () => stripAnsi(lastFrame());
	const until = check => vi.waitFor(check, {timeout: 30_000, interval: 10});
	return {
		frame,
		type: text => stdin.write(text),
		shows: wanted => until(() => expect(frame()).toMatch(wanted)),
		hides: unwanted => until(() => expect(frame()).not.toMatch(unwanted)),
	};
}
