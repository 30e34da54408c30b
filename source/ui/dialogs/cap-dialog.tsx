import {numberOf} from '../../core/text.js';
import {parseSettings} from '../../pipeline/options.js';
import {PromptDialog} from './prompt-dialog.js';

const parseCap = (text: string): number | undefined =>
	parseSettings({maxCostUsd: numberOf(text.trim())}, () => 'The cap').maxCostUsd;

type Props = {capUsd: number; explanation: string; verb: string; onSubmit: (capUsd: number | undefined) => void};

export const CapDialog = ({capUsd, ...rest}: Props) => (
	<PromptDialog title="Spending cap, in dollars a run" initial={String(capUsd)} parse={parseCap} {...rest} />
);
