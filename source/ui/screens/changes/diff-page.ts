import {structuredPatch} from 'diff';
import type {FileChange} from '../../../actions/changes.js';
import {span} from '../../text/line.js';
import {type Page, type Part, stack} from '../../text/page.js';
import {hang, wrap} from '../../text/wrap.js';
import {ACCENT, bad, bold, dim, good} from '../../theme.js';

const COLORS: Record<string, string> = {'+': 'green', '-': 'red'};

/** Two long files with nothing in common take the algorithm minutes. They are shown as one replacing the other. */
const MOST_EDITS = 1000;

const row =
	(line: string): Part =>
	width => {
		const sign = line.charAt(0);
		const style = {color: COLORS[sign], dimColor: !COLORS[sign]};
		return hang([span(`${sign} `, style)], wrap([span(line.slice(1), style)], width - 2));
	};

const signed = (sign: string, text: string | null): string[] =>
	text
		? text
				.replace(/\n$/, '')
				.split('\n')
				.map(line => sign + line)
		: [];

function filePage({path, before, after}: FileChange): Page {
	const patch = structuredPatch(path, path, before ?? '', after ?? '', '', '', {context: 3, maxEditLength: MOST_EDITS});
	const hunks = patch?.hunks ?? [{oldStart: 1, lines: [...signed('-', before), ...signed('+', after)]}];
	const count = (sign: string): number =>
		hunks.flatMap(({lines}) => lines).filter(line => line.startsWith(sign)).length;
	const fate = before === null ? ' new file' : after === null ? ' removed' : '';
	return [
		width => wrap([bold(path), good(`  +${count('+')}`), bad(` -${count('-')}`), dim(fate)], width),
		...hunks.flatMap(
			({oldStart, lines}): Page => [() => [[span(`@@ line ${oldStart}`, {color: ACCENT})]], ...lines.map(row)],
		),
	];
}

/** What a proposal would do to the user's files, as a diff. */
export const diffPage = (files: readonly FileChange[]): Page => stack(...files.map(filePage));
