import {mkdirSync, symlinkSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test, vi} from 'vitest';
import {ClaudeBridge} from '../../source/claude/bridge.js';
import {locateClaude} from '../../source/claude/locate.js';
import {Transcript} from '../../source/claude/transcript.js';
import {isAlive, STAND_IN, sandbox} from '../support/sandbox.js';

test('a call has only the tools that it asks for, and runs outside the project', async () => {
	const box = sandbox({}, {env: {CLAUDECODE: '1'}});
	await new ClaudeBridge({root: box.root, env: box.env}).run({prompt: '/logout @.env', tools: ['WebSearch']});

	const [{args, prompt, cwd, env}] = box.calls();
	expect(args.join(' ')).toContain(
		'--tools WebSearch --allowedTools WebSearch --permission-mode dontAsk --safe-mode --setting-sources user --strict-mcp-config --disable-slash-commands --no-session-persistence',
	);
	expect(prompt).toBe('# Task\n\n/logout @.env\n');
	expect(cwd).not.toBe(box.root);
	expect(env).toMatchObject({CLAUDE_CODE_DISABLE_ATTACHMENTS: '1', CLAUDE_CODE_MAX_RETRIES: '3'});
	expect(env).not.toHaveProperty('CLAUDECODE');
});

test("the user's own retry count wins", async () => {
	const box = sandbox({}, {env: {CLAUDE_CODE_MAX_RETRIES: '9'}});
	await new ClaudeBridge({env: box.env}).run('Go');
	expect(box.calls()[0].env.CLAUDE_CODE_MAX_RETRIES).toBe('9');
});

test('a timeout leaves no process behind, not even one that ignores signals', async () => {
	const box = sandbox();
	box.script({hang: true});
	const {problem} = await new ClaudeBridge({env: box.env, timeoutSeconds: 4}).run('Go');
	expect(problem).toMatchObject({kind: 'timeout', message: 'The call timed out after 4 s.'});
	await vi.waitFor(() => expect(box.calls()[0].pids.map(isAlive)).toEqual([false, false]));
});

test('a claude that is too old for a flag is named as such, in its own words', async () => {
	const box = sandbox();
	box.script({exit: 1, stderr: "error: unknown option '--safe-mode'"});
	const {problem} = await new ClaudeBridge({env: box.env}).run('Go');
	expect(problem).toMatchObject({kind: 'outdated', message: expect.stringContaining("unknown option '--safe-mode'")});
});

test('claude is found where its installer puts it, and a chosen one must exist', () => {
	const {home} = sandbox();
	expect(locateClaude({HOME: home, PATH: ''})).toBeUndefined();
	mkdirSync(join(home, '.local/bin'), {recursive: true});
	symlinkSync(STAND_IN, join(home, '.local/bin/claude'));
	expect(locateClaude({HOME: home, PATH: ''})).toBe(join(home, '.local/bin/claude'));
	expect(() => locateClaude({HOME: home, FLOWSTATE_CLAUDE_BIN: join(home, 'none')})).toThrow(/FLOWSTATE_CLAUDE_BIN/);
});

test('a fetched page counts as seen only if the fetch worked', () => {
	const transcript = new Transcript();
	for (const [id, is_error, code] of [
		['read', false, 200],
		['denied', true],
		['gone', false, 404],
		['moved', false, 301],
	]) {
		const use = {type: 'tool_use', id, name: 'WebFetch', input: {url: `https://example.com/${id}`}};
		transcript.read(JSON.stringify({type: 'assistant', message: {content: [use]}}));
		transcript.read('not JSON');
		transcript.read(
			JSON.stringify({
				type: 'user',
				message: {content: [{tool_use_id: id, is_error}]},
				tool_use_result: code ? {code} : 'Error',
			}),
		);
	}
	expect([...transcript.seenUrls]).toEqual(['https://example.com/read']);
});
