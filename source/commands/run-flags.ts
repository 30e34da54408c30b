import type {AppOptions} from '../actions/app-options.js';
import {numberOf} from '../core/text.js';
import {parseSettings, type Settings} from '../pipeline/options.js';
import {readInputFile} from '../workspace/input-file.js';
import {type FlagName, type Flags, spell} from './flags.js';

const FLAG_FOR: Record<string, FlagName> = {budgetUsd: 'budget', maxCostUsd: 'maxCost', timeoutSeconds: 'timeout'};

const settingsOf = (flags: Flags): Settings =>
	parseSettings(
		{
			model: flags.model,
			effort: flags.effort === 'none' ? null : flags.effort?.toLowerCase(),
			budgetUsd: flags.budget === 'none' ? null : numberOf(flags.budget),
			maxCostUsd: numberOf(flags.maxCost),
			concurrency: numberOf(flags.concurrency),
			timeoutSeconds: numberOf(flags.timeout),
		},
		key => spell(FLAG_FOR[key] ?? key),
	);

/** Checks a run's flags and reads the files that they name. */
export async function readRunFlags(flags: Flags): Promise<Pick<AppOptions, 'answers' | 'notes' | 'flags'>> {
	const {dryRun, force, rescan} = flags;
	const settings = settingsOf(flags);
	const answers = flags.answers
		? (await import('../workspace/answers-file.js')).readAnswersFile(flags.answers)
		: undefined;
	const notes = flags.from && readInputFile('notes', flags.from);
	const adapters = flags.adapter && (await (await import('./adapter-files.js')).loadAdapters(flags.adapter));
	return {answers, notes, flags: {...settings, dryRun, force, rescan, adapters}};
}
