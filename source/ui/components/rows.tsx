import {Box, Text} from 'ink';
import {useCovered} from '../hooks/use-covered.js';
import {type Line, type Style, truncate} from '../text/line.js';

// Chalk, which Ink paints with, doesn't read NO_COLOR. Bold, dim and inverse aren't colours, and stay.
const shade = (style: Style): Style => (process.env.NO_COLOR ? {...style, color: undefined} : style);

const fade = (): Style => ({dimColor: true});

/** How a style is drawn here. Whatever lies under a dialog fades. */
export const usePaint = (): ((style: Style) => Style) => (useCovered() ? fade : shade);

/** Lines, one a row, cut to `width`. */
export function Rows({lines, width}: {lines: readonly Line[]; width: number}) {
	const paint = usePaint();
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{lines.map((line, row) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: a row is its place on the screen.
				<Box key={row} height={1} flexShrink={0}>
					<Text>
						{truncate(line, width).map(({text, style}, index) => (
							// biome-ignore lint/suspicious/noArrayIndexKey: spans have no state to keep.
							<Text key={index} {...paint(style)}>
								{text}
							</Text>
						))}
					</Text>
				</Box>
			))}
		</Box>
	);
}
