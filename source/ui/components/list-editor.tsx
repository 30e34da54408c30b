import {Box} from 'ink';
import {useFollow} from '../hooks/use-follow.js';
import {type Line, span} from '../text/line.js';
import type {ListTyping} from '../text/list-editing.js';
import {breakRows} from '../text/wrap.js';
import {accent, dim} from '../theme.js';
import {Rows} from './rows.js';
import {TextField} from './text-field.js';

const MARGIN = 5;

type Props = {value: ListTyping; width: number; height: number; placeholder: string};

/** A numbered list, with the item being typed as a field in its place. */
export function ListEditor({value: {above, current, below}, width, height, placeholder}: Props) {
	const fieldHeight = Math.min(height, breakRows(current.text, width - MARGIN).length);
	const room = height - fieldHeight + 1;
	const first = useFollow(above.length, room, above.length + 1 + below.length);
	const number = (index: number): string => `${index + 1}.`.padStart(3);
	const lines = (items: string[], from: number): Line[] =>
		items.map((item, index) => [dim(` ${number(from + index)} `), span(item)]);
	return (
		<Box flexDirection="column" height={height}>
			<Rows lines={lines(above.slice(first), first)} width={width} />
			<Box flexShrink={0}>
				<Rows lines={[[accent(`›${number(above.length)}`)]]} width={MARGIN} />
				<TextField value={current} width={width - MARGIN} height={fieldHeight} placeholder={placeholder} />
			</Box>
			<Rows lines={lines(below.slice(0, first + room - above.length - 1), above.length + 1)} width={width} />
		</Box>
	);
}
