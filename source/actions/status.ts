import {join} from 'node:path';
import {PATHS} from '../core/documents.js';
import {strategyOf} from '../core/knowledge.js';
import type {Overview} from './overview.js';

/** The project as `status --json` and the MCP server give it. Fields may be added here, never removed. */
export const statusJson = ({root, state, knowledge, steps, phases, answered}: Overview): Record<string, unknown> => ({
	project: knowledge.answers.project_name,
	cost_usd: state.cost_usd,
	steps,
	answered,
	verdict: strategyOf(knowledge)?.verdict ?? null,
	verdict_is_stale: strategyOf(knowledge)?.stale ?? false,
	context_files: state.context_files,
	artifacts: state.artifacts,
	state_file: join(root, PATHS.state),
	phases,
});
