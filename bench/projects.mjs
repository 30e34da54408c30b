import {execFile} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {promisify} from 'node:util';
import {cli, repository, scratch} from './measure.mjs';

export const numbered = (word, count) => Array.from({length: count}, (_, index) => `${word} ${index + 1}`);

export const answersWith = ({topics, milestones = 3, problem = 'Tide tables need a signal'}) => ({
	core_problem: problem,
	research_focus: numbered('topic', topics),
	milestones: numbered('milestone', milestones),
});

export function standInEnvironment() {
	const home = scratch();
	const FLOWSTATE_CLAUDE_BIN = join(repository, 'test/support/stand-in-claude.mjs');
	return {PATH: process.env.PATH, HOME: home, STAND_IN: home, FLOWSTATE_CLAUDE_BIN};
}

export const flowstate = (root, env, ...args) =>
	promisify(execFile)(process.execPath, [cli, ...args], {cwd: root, env});

export function initArguments(answers) {
	const file = join(scratch(), 'answers.json');
	writeFileSync(file, JSON.stringify(answers));
	return ['init', '--answers', file];
}

/** The most memory that FlowState's own process takes for a command, in MB. */
export async function peakMegabytes(root, env, ...args) {
	const [probe, report] = ['probe.cjs', 'peak'].map(name => join(scratch(), name));
	const write = `require('node:fs').writeFileSync(${JSON.stringify(report)}, String(process.resourceUsage().maxRSS))`;
	writeFileSync(probe, `process.on('exit', () => ${write})`);
	await promisify(execFile)(process.execPath, ['--require', probe, cli, ...args], {cwd: root, env});
	return Number(readFileSync(report, 'utf8')) / 1024;
}
