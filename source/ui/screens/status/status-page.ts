import {join} from 'node:path';
import {type Overview, type StepOverview, statusWords} from '../../../actions/overview.js';
import {PATHS} from '../../../core/documents.js';
import {dollars, plural} from '../../../core/text.js';
import {age} from '../../../core/time.js';
import type {PhaseProgress} from '../../../handoff/progress.js';
import {dueCalls} from '../../../pipeline/preview.js';
import {STATUS_WORDS, stepLabel, stepMark} from '../../marks.js';
import {dueCallLines} from '../../text/due-calls.js';
import {type Line, pad, span} from '../../text/line.js';
import {type Page, prose, stack, titled} from '../../text/page.js';
import {table} from '../../text/table.js';
import {dim, good, warning} from '../../theme.js';

const header = (...titles: string[]): Line[] => titles.map(title => [span(title)]);

function stepRow(step: StepOverview): Line[] {
	const {name, status, artifacts, error} = step;
	return [
		[span(name)],
		[stepLabel(step)],
		[stepMark(step), STATUS_WORDS[status](` ${statusWords(step)}`)],
		[artifacts.length > 0 ? span(plural(artifacts.length, 'file')) : dim('-')],
		[error ? span(error.split('\n')[0] ?? '') : dim('-')],
	];
}

const STAGES = ['not started', 'planned', 'executed', 'verified'];

function phaseRow({number, name, status, plans, summaries}: PhaseProgress): Line[] {
	const stage = STAGES.indexOf(status);
	return [
		[span(`${number}. ${name}`)],
		[good('■'.repeat(stage)), dim('□'.repeat(STAGES.length - 1 - stage)), span(` ${status}`)],
		[plans > 0 ? span(`${summaries} of ${plans} done`) : dim('-')],
	];
}

const resultRows = ({label, results}: StepOverview): Line[][] =>
	results.flatMap(({subject, state, created_at, cost_usd}) => {
		if (created_at === null) return [];
		const freshness = state === 'fresh' ? span(state) : warning(state);
		return [[[span(subject || label)], [freshness], [span(age(created_at))], [span(dollars(cost_usd ?? 0))]]];
	});

const fact = (label: string, value: string) => prose([span(value)], pad([dim(label)], 17));

export function statusPage({root, state, knowledge, steps, phases}: Overview): Page {
	const results = steps.flatMap(resultRows);
	return stack(
		table(header('Tool', 'Phase', 'Status', 'Artifacts', 'Error'), steps.map(stepRow)),
		phases.length > 0
			? table(header('GSD phase', 'Progress', 'Plans'), phases.map(phaseRow))
			: titled('GSD', [prose([dim('There is no open phase.')])]),
		titled(
			'A retry would call',
			dueCallLines(dueCalls(knowledge), steps).map(line => prose(line)),
		),
		titled('Files', [
			...Object.entries(state.artifacts).map(([name, path]) => fact(name, path)),
			...state.context_files.map((path, index) => fact(index === 0 ? 'context' : '', path)),
			fact('state', join(root, PATHS.state)),
		]),
		results.length > 0 && table(header('Result', 'State', 'Age', 'Cost'), results),
	);
}
