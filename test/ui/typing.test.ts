import {expect, test} from 'vitest';
import {appSandbox, describeInTerminal, eventually} from './app.js';

async function atProblem() {
	const app = appSandbox();
	await app.open();
	app.terminal.press('Enter');
	await app.terminal.shows('Question 2');
	return app;
}

const fieldOf = screen => [...screen.matchAll(/│ (.*?) *│/g)].map(([, row]) => row).filter(Boolean);

const holds = (terminal, ...rows) => eventually(() => expect(fieldOf(terminal.screen())).toEqual(rows));

describeInTerminal('typing', () => {
	test('the editing keys work', async () => {
		const {terminal} = await atProblem();
		terminal.type('one two three');
		for (const [keys, text] of [
			[['BSpace'], 'one two thre'],
			[['C-w', '3'], 'one two 3'],
			[['Home', 'DC'], 'ne two 3'],
			[['End', '4'], 'ne two 34'],
			[['C-a', 'O'], 'One two 34'],
			[['C-e', 'Left', 'C-u'], '4'],
		]) {
			terminal.press(...keys);
			await holds(terminal, text);
		}
	});

	test('Japanese, emoji and combining marks wrap and delete whole, and the cursor follows', async () => {
		const {terminal} = await atProblem();
		const cursor = x => eventually(() => expect(terminal.fact('cursor_x')).toBe(String(4 + x)));
		terminal.type(`a${'潮'.repeat(36)}🌊e\u0301`);
		await holds(terminal, `a${'潮'.repeat(35)}`, '潮🌊e\u0301');
		await cursor(5);
		terminal.press('BSpace');
		await holds(terminal, `a${'潮'.repeat(35)}`, '潮🌊');
		terminal.type('👩‍👩‍👧🇯🇵');
		terminal.press('BSpace', 'BSpace', 'BSpace', 'x');
		await holds(terminal, `a${'潮'.repeat(35)}`, '潮x');
		await cursor(3);
	});

	test('fast typing loses no key, and no letter is a shortcut', async () => {
		const {terminal, state, calls} = await atProblem();
		const text = 'q r R x e l o ? / 1 2 3 jk gG '.repeat(20).trim();
		terminal.press(...[...text].map(character => (character === ' ' ? 'Space' : character)));
		terminal.type('??\u007F\u007F!\r');
		await terminal.shows('Question 3');
		expect(calls()).toEqual([]);
		terminal.press('C-s', 'Enter');
		await terminal.shows('Run finished');
		expect(state().interview.core_problem).toBe(`${text}!`);
	});

	test('a paste keeps its lines, and never submits', async () => {
		const {terminal} = await atProblem();
		terminal.paste('first\nsecond\n');
		terminal.type('third');
		await holds(terminal, 'first', 'second', 'third');
		expect(terminal.screen()).toContain('Question 2');
	});
});
