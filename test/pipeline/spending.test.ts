import {rmSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {sandbox, TIDEWATCH} from '../support/sandbox.js';

const budgets = box => box.calls().map(({args}) => Number(args[args.indexOf('--max-budget-usd') + 1]));

test('no call starts once the cap is reached, and retry pays only for the rest', async () => {
	const box = sandbox();
	box.script({cost: 0.15});
	const {code, stderr} = await box.init(TIDEWATCH, '--max-cost', '0.3');

	expect(code).toBe(1);
	expect(budgets(box)).toEqual([0.3, 0.15]);
	expect(box.mostAtOnce()).toBe(1);
	expect(stderr).toContain('Research, Strategy and Management are blocked: The run reached its spending cap of $0.30.');

	box.takeCalls();
	expect((await box.run('retry', '--max-cost', '$2')).code).toBe(0);
	expect(box.takeCalls()).toEqual(['gsd', 'offline charts', 'strategy']);
	expect(await box.json('status')).toMatchObject({cost_usd: 0.75});
});

test("a call's budget is what remains of the default cap, or --budget if less", async () => {
	const box = sandbox();
	box.script({cost: 1});
	await box.init(TIDEWATCH, '--budget', '3.5', '--concurrency', '1');
	expect(budgets(box)).toEqual([3.5, 3.5, 3, 2, 1]);
});

test('calls go one at a time when earlier runs show that the cap covers no more', async () => {
	const box = sandbox();
	box.script({cost: 1});
	await box.init();
	box.takeCalls();
	await box.run('retry', '--force', '--max-cost', '1.5');
	expect(budgets(box)).toEqual([1.5, 0.5]);
});

test('failed calls are booked too, in the history and the total', async () => {
	const box = sandbox();
	box.script({on: 'strategy', replay: 'refusal'});
	await box.init();
	const [run] = await box.json('history');
	expect(run).toMatchObject({status: 'blocked', cost_usd: 0.208, tokens: {input: 6000, output: 1200}});
	expect(run.calls[3]).toMatchObject({step: 'strategy', cost_usd: 0.008, error: expect.stringContaining('refused')});
	expect((await box.run('status')).stdout).toMatch(/Spent +\$0\.21/);
});

test.each([
	['not-logged-in', 'is not logged in'],
	['err-400-credit', 'has no credit'],
	['oauth-usage-limit', 'it resets'],
	['unknown-model', 'model is unknown'],
])('after %s no further call starts, and the user gets one message', async (replay, words) => {
	const box = sandbox();
	box.script({replay});
	const {code, all} = await box.init(TIDEWATCH, '--concurrency', '1');
	expect([code, box.calls().length]).toEqual([1, 1]);
	expect(all.split('\n').filter(line => line.includes('blocked:') && line.includes(words))).toHaveLength(1);
	expect(box.state().tools.gsd.error).toContain(words);
});

test('a source that no search returned is not verified, and no search means own knowledge', async () => {
	const box = sandbox();
	box.script(
		{on: 'buoy telemetry', searched: false},
		{on: 'research', answer: {reason: 'See https://example.net/prose.'}},
	);
	await box.init({...TIDEWATCH, research_focus: 'charts, buoy telemetry'});
	const [, charts, buoys] = box.read('research/report.md').split(/^## /m);

	expect(charts).toContain('(https://example.com/guide) — seen');
	expect(charts).toContain('(https://example.net/unseen) — not verified');
	expect(charts).toContain('https://example.net/prose (not verified).');
	expect(charts).not.toContain('own knowledge');
	expect(buoys).toMatch(/model's own knowledge[\s\S]*guide\) — not verified/);
});

test("once an answer can't be stored, no further call starts", async () => {
	const box = sandbox();
	box.script({until: 'later'});
	const {ended} = box.start(['init', '--answers', box.answersFile(TIDEWATCH), '--concurrency', '1']);
	await vi.waitFor(() => expect(box.calls()).toHaveLength(1), 30_000);
	rmSync(join(box.root, '.flowstate/results'), {recursive: true});
	box.write({'.flowstate/results': 'In the way'});
	box.release('later');
	expect([(await ended).code, box.calls().length, box.state().cost_usd]).toEqual([1, 1, 0.05]);
});
