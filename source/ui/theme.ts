// Only the terminal's own sixteen colours are used, so its theme keeps them readable on its background.
// Colour never tells a state alone: each has a mark and a word.
import {type Span, span} from './text/line.js';

export const ACCENT = 'cyan';

export const dim = (text: string): Span => span(text, {dimColor: true});
export const bold = (text: string): Span => span(text, {bold: true});
export const accent = (text: string): Span => span(text, {color: ACCENT, bold: true});
export const good = (text: string): Span => span(text, {color: 'green'});
export const warning = (text: string): Span => span(text, {color: 'yellow'});
export const bad = (text: string): Span => span(text, {color: 'red'});

export const badge = (text: string, color: string): Span => span(` ${text} `, {color, bold: true, inverse: true});

export const SEPARATOR = dim(' · ');

export const SMALLEST = {columns: 50, rows: 14};
export const TWO_PANES_FROM = 76;
/** The header's two rows, and the footer. */
export const FRAME_ROWS = 3;
