import {Box} from 'ink';
import {useMemo} from 'react';
import {useCovered} from '../hooks/use-covered.js';
import {useFollow} from '../hooks/use-follow.js';
import {locate, type Typing} from '../text/editing.js';
import {span} from '../text/line.js';
import {breakRows} from '../text/wrap.js';
import {dim} from '../theme.js';
import {Cursor} from './cursor.js';
import {Rows} from './rows.js';

type Props = {value: Typing; width: number; height: number; placeholder?: string; isFocused?: boolean};

/** Text being typed, wrapped, and scrolled to its cursor. */
export function TextField({value, width, height, placeholder = '', isFocused = true}: Props) {
	const {text} = value;
	const rows = useMemo(() => breakRows(text, width), [text, width]);
	const {x, y} = locate(value, rows);
	const first = useFollow(y, height, rows.length);
	const isCovered = useCovered();
	const lines = rows
		.slice(first, first + height)
		.map(({start, end}) => [span(text.slice(start, end), {inverse: value.isSelected})]);
	return (
		<Box height={height} flexShrink={0}>
			<Rows lines={text ? lines : [[dim(placeholder)]]} width={width} />
			{isFocused && !isCovered && <Cursor x={x} y={y - first} />}
		</Box>
	);
}
