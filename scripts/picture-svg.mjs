// Draws a screen captured by `tmux capture-pane -e` as SVG.
import stringWidth from 'string-width';

export const PALETTES = {
	dark: {
		background: '#15181e',
		text: '#d7dce4',
		colors: ['#15181e', '#f2777a', '#8fce7a', '#ecc563', '#6fa8f5', '#cf95e8', '#5fcbd4', '#d7dce4'],
	},
	light: {
		background: '#ffffff',
		text: '#24292f',
		colors: ['#24292f', '#cd3131', '#107c10', '#949800', '#0451a5', '#bc05bc', '#0598bc', '#555555'],
	},
};

const CELL = {width: 9, height: 20};
const MARGIN = 16;
const FONTS = "'DejaVu Sans Mono',Menlo,Consolas,'Noto Sans Mono CJK JP',monospace";

const SWITCHES = {
	1: {bold: true},
	2: {dim: true},
	3: {italic: true},
	4: {underline: true},
	7: {inverse: true},
	22: {bold: false, dim: false},
	23: {italic: false},
	24: {underline: false},
	27: {inverse: false},
	39: {color: undefined},
};

// Borders are drawn as lines, because a font's own leave gaps between rows. These paths start at a cell's corner.
const BORDERS = {
	'│': 'm4.5 0v20',
	'╭': 'm4.5 20v-5.5q0-4.5 4.5-4.5',
	'╮': 'm4.5 20v-5.5q0-4.5-4.5-4.5',
	'╰': 'm4.5 0v5.5q0 4.5 4.5 4.5',
	'╯': 'm4.5 0v5.5q0 4.5-4.5 4.5',
};

const restyle = (style, code) =>
	code === 0 ? {} : {...style, ...(code >= 30 && code <= 37 ? {color: code - 30} : SWITCHES[code])};

/** Runs of one style, each with its column, row and width. */
function* runsOf(capture) {
	let style = {};
	for (const [y, line] of capture.split('\n').entries()) {
		let x = 0;
		for (const [index, piece] of line.split(/\p{Cc}\[([\d;]*)m/u).entries()) {
			if (index % 2 === 1) style = piece.split(';').map(Number).reduce(restyle, style);
			else {
				for (const [text] of piece.matchAll(/─+| +|[!-~]+(?: [!-~]+)*(?!\p{M})|\P{M}\p{M}*/gu)) {
					yield {text, x, y, cells: stringWidth(text), ...style};
					x += stringWidth(text);
				}
			}
		}
	}
}

const escapeXml = text => text.replace(/[<>&]/g, mark => `&#${mark.charCodeAt(0)};`);

function draw({text, x, y, cells, color, bold, dim, italic, underline, inverse}, palette) {
	const [left, top, width] = [x * CELL.width, y * CELL.height, cells * CELL.width];
	const ink = palette.colors[color] ?? palette.text;
	const faint = dim ? ' opacity=".6"' : '';
	const border = text.startsWith('─') ? `m0 10h${width}` : BORDERS[text];
	if (border) return `<path d="M${left} ${top}${border}" fill="none" stroke="${ink}"${faint}/>`;
	const block = inverse ? `<path d="M${left} ${top}h${width}v20h-${width}z" fill="${ink}"/>` : '';
	if (!text.trim()) return block;
	const attributes = [
		`x="${left}" y="${top + 15}" fill="${inverse ? palette.background : ink}"${faint}`,
		text.length > 1 && `textLength="${width}"`,
		bold && 'font-weight="bold"',
		italic && 'font-style="italic"',
		underline && 'text-decoration="underline"',
	];
	return `${block}<text ${attributes.filter(Boolean).join(' ')}>${escapeXml(text)}</text>`;
}

export function screenToSvg(capture, {columns, rows, palette = PALETTES.dark, cursor, caption}) {
	const width = columns * CELL.width + 2 * MARGIN;
	const height = (rows + (caption ? 1.5 : 0)) * CELL.height + 2 * MARGIN;
	return [
		`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONTS}" font-size="14.95">`,
		`<rect width="${width}" height="${height}" rx="10" fill="${palette.background}"/>`,
		`<g transform="translate(${MARGIN} ${MARGIN})">`,
		...[...runsOf(capture)].map(run => draw(run, palette)),
		cursor && `<path d="M${cursor.x * CELL.width} ${cursor.y * CELL.height}h2v20h-2z" fill="${palette.text}"/>`,
		'</g>',
		caption &&
			`<text x="${width - MARGIN}" y="${height - MARGIN}" text-anchor="end" font-size="12" font-style="italic" fill="${palette.text}" opacity=".7">${escapeXml(caption)}</text>`,
		'</svg>\n',
	]
		.filter(Boolean)
		.join('\n');
}
