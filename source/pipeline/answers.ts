import {parseAnswers} from '../core/answer-input.js';
import {type Answers, isAnswered} from '../core/answers.js';
import type {State} from '../core/state.js';
import {settleAnswers} from '../workspace/answers.js';
import type {Snapshot} from '../workspace/workspace.js';
import type {RunOptions} from './options.js';

/** What a run's answers are: the stored ones, under the scan's, under those drafted from notes, under the given ones. */
export async function answersFor(
	snapshot: Pick<Snapshot, 'root' | 'state'>,
	{answers = {}, rescan}: RunOptions,
	drafted: Partial<Answers> = {},
): Promise<State['interview']> {
	const given = {...drafted, ...parseAnswers(answers)};
	// The scan is made once, so that later commits make no research stale.
	const isFirstRun = !isAnswered(snapshot.state.interview);
	if (!(rescan || isFirstRun) || 'existing_codebase' in given) return settleAnswers(snapshot, given);

	const {scanRepository} = await import('../workspace/repository/scan.js');
	const scan = scanRepository(snapshot.root);
	const name = isFirstRun && scan?.name ? {project_name: scan.name} : {};
	return settleAnswers(snapshot, {...name, ...given, existing_codebase: scan?.summary ?? ''});
}
