import {dollars} from '../../core/text.js';
import {useProject} from '../hooks/use-project.js';
import {useRun} from '../hooks/use-run.js';
import {useSize} from '../hooks/use-size.js';
import {type Line, spaces, span, spread} from '../text/line.js';
import {accent, bold, dim, SEPARATOR} from '../theme.js';
import {Rows} from './rows.js';

/** The two top rows: the project, the model and the spend, and under them the screen's own `line`. */
export function Header({name, line}: {name: string; line: Line}) {
	const {columns} = useSize();
	const {state} = useProject().overview;
	const {runner, live, preferences} = useRun();
	const model = runner.flags.dryRun ? 'dry run' : preferences.model;
	const spend =
		live.capUsd === undefined
			? [span(dollars(state.cost_usd)), dim(' spent')]
			: [span(dollars(live.costUsd)), dim(` of ${dollars(live.capUsd)}`)];
	const title = spread([accent('FlowState'), SEPARATOR, bold(name)], [dim(model), SEPARATOR, ...spend], columns - 2);
	return <Rows lines={[[spaces(1), ...title], line]} width={columns} />;
}
