import {dim} from '../theme.js';
import {widthOf} from './graphemes.js';
import {joinLines, type Line, lineWidth, pad, restyle, spaces, textOf} from './line.js';
import type {Page} from './page.js';
import {hang, wrap} from './wrap.js';

export const GUTTER = 2;
const NARROWEST = 13;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const widest = (cell: Line = []): number => Math.max(...textOf(cell).split('\n').map(widthOf));

/** Narrow columns keep what they need; the wide ones share the rest evenly. */
function share(wanted: readonly number[], room: number): number[] {
	let cap = Math.min(room, Math.max(...wanted));
	while (cap > 1 && sum(wanted.map(width => Math.min(width, cap))) > room) cap--;
	return wanted.map(width => Math.min(width, cap));
}

function sideBySide(cells: readonly Line[], widths: readonly number[]): Line[] {
	const columns = widths.map((width, index) => wrap(cells[index] ?? [], width));
	return Array.from({length: Math.max(...columns.map(({length}) => length))}, (_, row) =>
		joinLines(
			widths.map((width, index) => pad(columns[index]?.[row] ?? [], width)),
			spaces(GUTTER),
		),
	);
}

function oneUnderAnother(header: readonly Line[], cells: readonly Line[], width: number): Line[] {
	const labelWidth = Math.min(Math.floor(width / 3), Math.max(...header.map(lineWidth))) + GUTTER;
	return cells.flatMap((cell, index) => {
		const label = pad(restyle(header[index] ?? [], {dimColor: true}), labelWidth);
		return textOf(cell) ? hang(label, wrap(cell, width - labelWidth)) : [];
	});
}

/** Columns whose cells wrap. Where they would be too narrow to read, each row becomes a list of its cells. */
export function table(header: readonly Line[], rows: readonly (readonly Line[])[]): Page {
	const wanted = header.map((title, index) => Math.max(1, widest(title), ...rows.map(row => widest(row[index]))));
	const widthsIn = (width: number): number[] | undefined => {
		const widths = share(wanted, width - GUTTER * (header.length - 1));
		return widths.every((given, index) => given >= Math.min(NARROWEST, wanted[index] ?? 0)) ? widths : undefined;
	};
	const head = (width: number): Line[] => {
		const widths = widthsIn(width);
		if (!widths) return [];
		const titles = header.map(title => restyle(title, {bold: true}));
		return [...sideBySide(titles, widths), [dim(widths.map(each => '─'.repeat(each)).join(' '.repeat(GUTTER)))]];
	};
	const body = rows.map((cells, index) => (width: number): Line[] => {
		const widths = widthsIn(width);
		return widths ? sideBySide(cells, widths) : [...(index > 0 ? [[]] : []), ...oneUnderAnother(header, cells, width)];
	});
	return [head, ...body];
}
