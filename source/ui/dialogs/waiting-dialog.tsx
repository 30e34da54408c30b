import {useAnimation} from 'ink';
import {Dialog, dialogRoom} from '../components/dialog.js';
import {KeyBar} from '../components/key-bar.js';
import {Rows} from '../components/rows.js';
import {useSize} from '../hooks/use-size.js';
import {SPINNER_MS, spinner} from '../marks.js';
import {span} from '../text/line.js';

/** Stands over the screen during one call. */
export function WaitingDialog({title, doing, onCancel}: {title: string; doing: string; onCancel: () => void}) {
	const {width} = dialogRoom(useSize(), 50);
	const {frame} = useAnimation({interval: SPINNER_MS});
	return (
		<>
			<Dialog title={title} width={width} height={1}>
				<Rows lines={[[spinner(frame), span(` ${doing}`)]]} width={width} />
			</Dialog>
			<KeyBar bindings={{back: {run: onCancel, hint: 'cancel'}}} />
		</>
	);
}
