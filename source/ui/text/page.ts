import {bold} from '../theme.js';
import {type Line, lineWidth} from './line.js';
import {hang, wrap} from './wrap.js';

/** A piece of a page. It is laid out only when it scrolls into view, so a page's length costs nothing. */
export type Part = (width: number) => Line[];
export type Page = Part[];

/** Longer lines are hard to read, however wide the terminal. */
const MEASURE = 110;

export const gap: Part = () => [[]];

export const prose =
	(line: Line, marker: Line = []): Part =>
	width =>
		hang(marker, wrap(line, Math.min(width, MEASURE) - lineWidth(marker)));

/** The groups that have something in them, with a blank row between them. */
export const stack = (...groups: (Page | false | undefined)[]): Page =>
	groups
		.filter((group): group is Page => Array.isArray(group) && group.length > 0)
		.flatMap((group, index) => (index === 0 ? group : [gap, ...group]));

/** A heading with its body, or nothing when there is no body. */
export const titled = (title: string, body: Page): Page => (body.length > 0 ? [prose([bold(title)]), ...body] : []);

export const layOut = (page: Page, width: number): Line[] => page.flatMap(part => part(width));
