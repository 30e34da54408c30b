import {readOverview} from '../actions/overview.js';
import type {Runner} from '../actions/runner.js';
import {strategyOf} from '../core/knowledge.js';
import {clip, dollars, oneLine, printable} from '../core/text.js';
import {flowstateCommand} from '../pipeline/summary.js';
import {readDraft} from '../workspace/draft.js';
import {countSteps} from './marks.js';

/** The few lines that stay in the scrollback. */
export function farewell({project, summary}: Runner, earlierCostUsd: number): string {
	const {root, answered, knowledge, state, steps} = readOverview(project);
	const strategy = strategyOf(knowledge);
	const spent = `${dollars(Math.max(0, state.cost_usd - earlierCostUsd))} spent just now, ${dollars(state.cost_usd)} in all`;
	const blocked = steps.filter(({status}) => status === 'blocked');
	const lines = [
		answered && `FlowState · ${knowledge.answers.project_name}: ${countSteps(steps)}. ${spent}.`,
		strategy && `Verdict: ${strategy.verdict.toUpperCase()}. ${clip(oneLine(strategy.reason), 300)}`,
		...blocked.map(({label, error}) => `${label} is blocked: ${error?.split('\n')[0]}`),
		summary && Object.keys(state.artifacts).length > 0 && `Read: ${Object.values(state.artifacts).join(', ')}`,
		summary?.next.length && `Next: ${summary.next.at(summary.status === 'completed' ? -1 : 0)?.command}`,
		readDraft(root) && `Your draft of the answers is saved. Go on with: ${flowstateCommand(root, 'init')}`,
	].filter(Boolean);
	return `${printable(lines.join('\n') || 'FlowState: no project was started.')}\n`;
}
