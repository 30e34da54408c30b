import fc from 'fast-check';
import {expect, test} from 'vitest';
import {parseAnswer, parseAnswers} from '../../source/core/answer-input.js';
import {splitList} from '../../source/core/lists.js';

test.each([
	['a, b，c、d\ne', ['a', 'b', 'c', 'd', 'e']],
	['Postgres (RLS, pooling), auth,', ['Postgres (RLS, pooling)', 'auth']],
	['"create, edit", sync', ['create, edit', 'sync']],
	["user's data, owner's rights", ["user's data", "owner's rights"]],
	['open ( bracket, next', ['open ( bracket', 'next']],
	['scaling to 10,000 users, 3D maps', ['scaling to 10,000 users', '3D maps']],
	['- one\n* two\n• three\n\n4. four\n5) five\n- [ ] six', ['one', 'two', 'three', 'four', 'five', 'six']],
	['2.0 release, -fsanitize', ['2.0 release', '-fsanitize']],
	['Auth, auth,  AUTH ', ['Auth']],
	['認証（OAuth、SSO）、課金', ['認証（OAuth、SSO）', '課金']],
])('splits %j', (text, items) => {
	expect(splitList(text)).toEqual(items);
});

test('keeps the commas inside an item of a real list', () => {
	expect(parseAnswer('milestones', ['Create, edit and delete,', 'Sync'])).toEqual(['Create, edit and delete', 'Sync']);
});

test.each([85, '85', '85%', ' 85 % ', '８５％', '85.0'])('reads %j as a coverage of 85', value => {
	expect(parseAnswer('test_coverage', value)).toBe(85);
});

test.each([
	[{test_coverage: 'lots'}, /test_coverage should be a number from 0 to 100, but is "lots"/],
	[{test_coverage: 101}, /test_coverage should be/],
	[{test_coverage: '0.85'}, /less than one percent.\nIf you mean 85%/],
	[{milstones: 'a'}, /Did you mean milestones\?/],
	[{topics: 'a'}, /Did you mean research_focus\?/],
	[{core_problem: 'a', 'Core Problem': 'b'}, /core_problem is given twice/],
	[{core_problem: ['a']}, /core_problem should be text, but is a list/],
	[{core_problem: 'x'.repeat(20_001)}, /core_problem has 20,001 characters; the limit is 20,000/],
	[{research_focus: Array.from({length: 51}, (_, index) => `t${index}`)}, /51 topics; the limit is 50/],
	['just text', /keys with values/],
])('refuses bad answers by name: case %#', (input, message) => {
	expect(() => parseAnswers(input)).toThrow(message);
});

test('counts an emoji as one character', () => {
	expect(parseAnswer('core_problem', '🌊'.repeat(20_000))).toHaveLength(40_000);
});

test('answers that are stored and read again stay the same, so a re-run pays nothing', () => {
	const text = fc.string({unit: fc.constantFrom(...'a1 .,-*()"\n\r\t•', 'e\u0301', '\u001B[31m', '[x] ')});
	const answers = fc.record({
		core_problem: text,
		project_name: text,
		research_focus: text,
		milestones: fc.array(text),
		clarifications: text,
	});
	fc.assert(
		fc.property(answers, typed => {
			const stored = parseAnswers(typed);
			expect(parseAnswers(stored)).toEqual(stored);
		}),
		{seed: 1, numRuns: 1000},
	);
});
