import fc from 'fast-check';
import {finding, liveKnowledge, pressureTest, ruling} from '../support/knowledge.js';

// Each of these means something to one of GSD's parsers, or to Markdown.
const TRAPS = [
	...['|', ' | a | b |', '\n', '\r\n', '\n\n', '\t', '\u2028', '\u001B[31m', '\u200B', '\\', '`', '```', '~~~', '---'],
	...['Phase 3', 'phase 99:', 'Phase 1: ', 'Phase A:', 'Phase', '### Phase 7: Extra', '## ', '#', 'Phase Details'],
	...['v2.0', 'v1.0', 'V1.0.1', '## v3.0 Next', 'Milestone', 'milestone: v9.0', '(INSERTED)', 'SHIPPED', 'ARCHIVED'],
	...['✅', '✅ SHIPPED', '🚧', '🚧 **v2.0 Next**', '📋', '🟡', '🔄', '🎉', '日本語の検索', 'Größe', 'بحث'],
	...['<details>', '</details>', '<summary>v1.0</summary>', '<!--', '-->', '</decisions>', '<decisions>', '&amp;'],
	...['**', '*', '~~', '**Goal**: other', '**Mode**: mvp', '**Requirements**: X-01', '**Success Criteria**:'],
	...['- [x] Phase 1: ', '- [ ] **Phase 9: Ghost**', '[', ']', '(', ')', ':', '1. ', '24', '2.1', '999', 'TBD'],
	...['- **D-09:** ', 'D-01', 'Current Phase: 7', 'Status: Complete', '$&', "$'", '@notes', 'PLAN', '../', "'", '"'],
];

const piece = fc.oneof(
	{weight: 6, arbitrary: fc.constantFrom(...TRAPS)},
	{weight: 2, arbitrary: fc.constantFrom(...TRAPS).map(trap => `\`${trap}\``)},
	{weight: 2, arbitrary: fc.constantFrom('Search', 'sync', 'offline maps')},
	{weight: 1, arbitrary: fc.string({unit: 'grapheme', maxLength: 4})},
);

const text = fc
	.tuple(fc.array(piece, {minLength: 1, maxLength: 5}), fc.constantFrom(' ', ' ', ''))
	.map(([pieces, joint]) => pieces.join(joint))
	.filter(joined => joined.trim() !== '');

const texts = (minLength, maxLength) => fc.array(text, {minLength, maxLength, size: 'max'});

const milestone = fc.record({
	name: text,
	goal: text,
	requirements: texts(1, 3),
	success_criteria: texts(1, 3),
	isPlanned: fc.boolean(),
});

/** Knowledge with a trap in every text, one milestone twice, two accepted decisions and a rejected one. */
export const awkwardKnowledge = fc
	.record({milestones: fc.array(milestone, {minLength: 1, maxLength: 20, size: 'max'}), words: texts(12, 12)})
	.map(({milestones, words}) => {
		const [name, problem, vision, codebase, topic, advice, other, refused, why, risk, mitigation, reason] = words;
		return liveKnowledge({
			answers: {
				project_name: name,
				core_problem: problem,
				ten_x_vision: vision,
				existing_codebase: codebase,
				research_focus: [topic, `unresearched ${topic}`],
				milestones: [...milestones, milestones[0]].map(({name}) => name),
			},
			findings: {[topic]: finding(topic)},
			strategy: pressureTest({verdict: 'pivot', reason, risks: [1, 2, 3].map(() => ({risk, mitigation}))}),
			phases: milestones.filter(({isPlanned}) => isPlanned).map(planned => ({...planned, topics: [topic]})),
			rulings: [
				ruling(topic, 'accepted', {recommendation: advice}),
				ruling(topic, 'accepted', {recommendation: other}),
				ruling(topic, 'rejected', {recommendation: refused, why}),
			],
		});
	});
