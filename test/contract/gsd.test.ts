import {test} from 'vitest';
import {project} from '../handoff/project.js';
import {knowledge, liveKnowledge} from '../support/knowledge.js';
import {expectHealthyPlan} from './gsd-queries.js';

test('GSD accepts a live plan', async () => {
	const {root, write} = project();
	write(liveKnowledge());
	await expectHealthyPlan(root, 3);
});

test('GSD accepts an outline', async () => {
	const {root, write} = project();
	write(knowledge());
	await expectHealthyPlan(root, 3);
});
