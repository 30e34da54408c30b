import {Box, Text} from 'ink';
import {type Line, truncate} from '../text/line.js';

// Chalk, which Ink paints with, doesn't read NO_COLOR. Bold, dim and inverse aren't colours, and stay.
export const shade = (color: string | undefined): string | undefined => (process.env.NO_COLOR ? undefined : color);

/** Lines, one a row, cut to `width`. */
export function Rows({lines, width}: {lines: readonly Line[]; width: number}) {
	return (
		<Box flexDirection="column" flexShrink={0} width={width}>
			{lines.map((line, row) => (
				// biome-ignore lint/suspicious/noArrayIndexKey: a row is its place on the screen.
				<Box key={row} height={1} flexShrink={0}>
					<Text>
						{truncate(line, width).map(({text, style}, index) => (
							// biome-ignore lint/suspicious/noArrayIndexKey: spans have no state to keep.
							<Text key={index} {...style} color={shade(style.color)}>
								{text}
							</Text>
						))}
					</Text>
				</Box>
			))}
		</Box>
	);
}
