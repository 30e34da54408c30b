import {Text} from 'ink';
import Spinner from 'ink-spinner';
import {Dialog, dialogRoom} from '../components/dialog.js';
import {KeyBar} from '../components/key-bar.js';
import {useSize} from '../hooks/use-size.js';

/** Stands over the screen during one call. */
export function WaitingDialog({title, doing, onCancel}: {title: string; doing: string; onCancel: () => void}) {
	const {width} = dialogRoom(useSize(), 50);
	return (
		<>
			<Dialog title={title} width={width} height={1}>
				<Text wrap="truncate">
					<Spinner /> {doing}
				</Text>
			</Dialog>
			<KeyBar bindings={{back: {run: onCancel, hint: 'cancel'}}} />
		</>
	);
}
