import {readdirSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {contents} from '../support/folders.js';
import {sandbox, TIDEWATCH} from '../support/sandbox.js';

test.each([
	['{"version": "1.0.0", "interview": {"core_pro', 'is cut short'],
	['', 'is cut short'],
	['{\n<<<<<<< HEAD\n"a": 1\n=======\n"a": 2\n>>>>>>> theirs\n}', 'merge-conflict markers, from line 2'],
	['{"version": "1.0.0",}', 'is not valid JSON'],
	['{"version": "1.0.0", "tools": {"research": {"status": "done"}}}', 'tools.research.status'],
	['{"version": "0.2.0", "interview": {"test_coverage": "high"}}', 'interview.test_coverage'],
	['{"interview": {}}', 'version'],
	['{"version": "2.0.0"}', 'from a newer FlowState'],
])('a state file like %j is explained, and nothing changes', async (text, cause) => {
	const box = sandbox({'flowstate.json': text});
	for (const outcome of [await box.init(), await box.run('status')]) {
		expect(outcome).toMatchObject({code: 2, stderr: expect.stringContaining(cause)});
	}
	expect(contents(box.root)).toEqual({'flowstate.json': text});
});

test("a later release's version and keys are kept", async () => {
	const later = {
		version: '1.7.0',
		novel: 1,
		interview: {novel: 2},
		preferences: {novel: 3},
		tools: {research: {novel: 4}},
	};
	const box = sandbox({'flowstate.json': `\uFEFF${JSON.stringify(later)}`});
	await box.init(TIDEWATCH);
	expect(box.state()).toMatchObject(later);
});

test('a result that is damaged is reported, and paid for again without being lost', async () => {
	const box = sandbox();
	await box.init();
	box.takeCalls();
	const path = `.flowstate/results/${readdirSync(join(box.root, '.flowstate/results')).find(name => name.startsWith('gsd'))}`;
	box.write({[path]: '<<<<<<< HEAD'});
	expect((await box.run('retry')).stderr).toContain(`${path} can't be read`);
	expect(box.takeCalls()).toEqual(['gsd']);
	expect(Object.values(contents(join(box.root, '.flowstate/local/backups')))).toContain('<<<<<<< HEAD');
});
