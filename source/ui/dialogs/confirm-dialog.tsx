import {useShell} from '../hooks/use-shell.js';
import {type Line, span} from '../text/line.js';
import {gap, prose} from '../text/page.js';
import {sentence} from '../text/problem.js';
import {accent, dim} from '../theme.js';
import {PageDialog} from './page-dialog.js';

type Props = {question: string; explanation: string; items?: Line[]; verb: string; onConfirm: () => unknown};

export function ConfirmDialog({question, explanation, items = [], verb, onConfirm}: Props) {
	const {show, attempt} = useShell();
	const confirm = () => {
		show(undefined);
		attempt(onConfirm);
	};
	const choices = [accent('y'), span(` ${verb}    `), accent('n'), span(' go back')];
	return (
		<PageDialog
			title={question}
			page={[prose(sentence(explanation)), ...items.map(item => prose(item, [dim('• ')])), gap, prose(choices)]}
			bindings={{confirm: {run: confirm, hint: verb}, refuse: {run: () => show(undefined), hint: 'go back'}}}
		/>
	);
}
