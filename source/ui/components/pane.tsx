import {Box} from 'ink';
import type {ReactNode} from 'react';
import {type Line, lineWidth, type Style, span, truncate} from '../text/line.js';
import {Rows, usePaint} from './rows.js';

/** The columns and rows that a pane's border and padding take. */
export const PANE = {columns: 4, rows: 2};

type Props = {
	width: number;
	height: number;
	title?: Line;
	/** At the right of the top border. */
	aside?: Line;
	/** At the right of the bottom border. */
	position?: string;
	/** The border's colour. Without one it is dim. */
	color?: string | undefined;
	children?: ReactNode;
};

function border(corners: string, left: Line, right: Line, width: number, style: Style): Line {
	const label = (line: Line, room: number): Line =>
		lineWidth(line) === 0 || room < 4 ? [] : [span(' '), ...truncate(line, room - 2), span(' ')];
	const end = lineWidth(right) < width / 2 - 2 ? label(right, width) : [];
	const start = label(left, width - 4 - lineWidth(end));
	const rule = '─'.repeat(width - 4 - lineWidth(start) - lineWidth(end));
	return [span(`${corners[0]}─`, style), ...start, span(rule, style), ...end, span(`─${corners[1]}`, style)];
}

/** A bordered box with its title in the border. */
export function Pane({width, height, title = [], aside = [], position = '', color, children}: Props) {
	const style = {color, dimColor: !color};
	const sides = usePaint()(style);
	return (
		<Box flexDirection="column" width={width} height={height} flexShrink={0}>
			<Rows lines={[border('╭╮', title, aside, width, style)]} width={width} />
			<Box
				flexDirection="column"
				height={height - PANE.rows}
				paddingX={1}
				borderStyle="round"
				borderTop={false}
				borderBottom={false}
				borderColor={sides.color}
				borderDimColor={sides.dimColor}
			>
				{children}
			</Box>
			<Rows lines={[border('╰╯', [], [span(position, {dimColor: true})], width, style)]} width={width} />
		</Box>
	);
}
