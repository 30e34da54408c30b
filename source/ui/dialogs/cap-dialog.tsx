import {parseSettings} from '../../pipeline/options.js';
import {PromptDialog} from './prompt-dialog.js';

function parseCap(text: string): number | undefined {
	const typed = text.trim().replace(/^\$/, '');
	return parseSettings({maxCostUsd: /^(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : typed}, () => 'The cap')
		.maxCostUsd;
}

type Props = {capUsd: number; explanation: string; verb: string; onSubmit: (capUsd: number | undefined) => void};

export const CapDialog = ({capUsd, ...rest}: Props) => (
	<PromptDialog title="Spending cap, in dollars a run" initial={String(capUsd)} parse={parseCap} {...rest} />
);
