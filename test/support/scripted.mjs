// Scripted answers for the stand-in claude and the mock API. No model wrote any of this.

const tag = (prompt, name) => new RegExp(`<${name}>\\n([\\s\\S]*?)\\n</${name}>`).exec(prompt)?.[1];

/** Which call a schema belongs to: research, strategy, gsd, notes or suggestions; `text` for a call without one. */
export function kindOf(schema) {
	const keys = {
		recommendation: 'research',
		verdict: 'strategy',
		phases: 'gsd',
		core_problem: 'notes',
		questions: 'suggestions',
	};
	return Object.entries(keys).find(([key]) => schema?.properties?.[key])?.[1] ?? 'text';
}

export const topicOf = prompt => tag(prompt, 'topic');

export const SEEN = {title: 'Example guide', url: 'https://example.com/guide'};
export const UNSEEN = {title: 'A page that no search returned', url: 'https://example.net/unseen'};

function plan({properties: {phases}}, prompt) {
	const topics = phases.items.properties.topics.items.enum;
	const names = tag(prompt, 'milestones')
		?.split('\n')
		.map(line => line.replace(/^\d+\. /, '')) ?? ['Walking skeleton', 'First users'];
	return {
		phases: names.map((name, index) => ({
			...(phases.items.properties.name && {name}),
			goal: `A user gets the benefit of ${name}`,
			requirements: [`Deliver the core of ${name}`, `Report a failure in ${name}`],
			success_criteria: [`A demonstration of ${name} succeeds`],
			topics: topics.slice(index, index + 1),
		})),
	};
}

export function answerFor(schema, prompt) {
	const topic = topicOf(prompt);
	const answers = {
		research: () => ({
			summary: `Scripted findings on ${topic}.`,
			approaches: [
				{name: 'Library', pros: 'quick to adopt', cons: 'one more dependency'},
				{name: 'By hand', pros: 'fits exactly', cons: 'slow to build'},
			],
			recommendation: `Use a library for ${topic}.`,
			reason: 'It is the least code to own.',
			sources: [SEEN, UNSEEN],
		}),
		strategy: () => ({
			problem_clarity: 'The problem is clear.',
			ten_x_potential: 'Three times better, not ten.',
			feasibility: 'Two people can build it.',
			risks: ['Nobody switches', 'The data is wrong', 'It costs too much'].map(risk => ({
				risk,
				mitigation: 'Ask ten users first.',
			})),
			verdict: 'ship',
			reason: 'The smallest version is already useful.',
			sources: [SEEN],
		}),
		gsd: () => plan(schema, prompt),
		notes: () => ({
			project_name: 'Drafted',
			core_problem: `From the notes: ${tag(prompt, 'notes').slice(0, 200)}`,
			ten_x_vision: '',
			research_focus: ['storage'],
			milestones: ['First version'],
			architecture_pattern: '',
			test_coverage: null,
		}),
		suggestions: () => ({
			topics: ['battery use'],
			milestones: ['Pilot'],
			questions: ['Who pays?', 'Must it work offline?'],
		}),
		text: () => 'A scripted answer.',
	};
	return answers[kindOf(schema)]();
}
