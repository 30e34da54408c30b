// Takes the place of string-width in the bundle. Ink measures every row of every frame with it, and for a row
// with so much as a border in it the real one segments the text, after a tenth of a second to compile its emoji pattern.
import stripAnsi from 'strip-ansi';
import {ONE_CELL_EACH} from '../../source/ui/text/simple-text.ts';

export default function stringWidth(text, options) {
	const plain = stripAnsi(text);
	// esbuild turns this `require` into a module that is evaluated on first use.
	return ONE_CELL_EACH.test(plain) ? plain.length : require('string-width').default(text, options);
}
