// The real claude, against the mock API at 3 s a reply.
import {execFile} from 'node:child_process';
import {promisify} from 'node:util';
import {startMock} from '../test/support/mock-api.mjs';
import {REAL_CLAUDE, realClaudeEnvironment, scriptedSteps} from '../test/support/real-claude.mjs';
import {race, scratch} from './measure.mjs';
import {answersWith, flowstate, initArguments} from './projects.mjs';

function bareCall(env) {
	const running = promisify(execFile)(REAL_CLAUDE, ['--print'], {cwd: scratch(), env});
	running.child.stdin.end('Hello');
	return running;
}

export default async function* () {
	const mock = await startMock({steps: scriptedSteps({search: false, delayMs: 3000})});
	const env = realClaudeEnvironment(scratch(), mock.url);
	const init = initArguments(answersWith({topics: 6}));
	try {
		// claude's first start in a new home is slower, which would flatter the ratio.
		await bareCall(env);
		const [bare, run] = await race(
			3,
			() => bareCall(env),
			() => flowstate(scratch(), env, ...init),
		);
		const detail = `${(run / 1000).toFixed(2)} s against ${(bare / 1000).toFixed(2)}; three calls in a row make 3 the floor`;
		yield {name: 'Six topics, against one bare claude --print', value: run / bare, unit: '×', atMost: 4, detail};
	} finally {
		mock.close();
	}
}
