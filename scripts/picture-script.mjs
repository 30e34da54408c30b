// What the stand-in claude says in the picture. No model wrote it, and no search found its sources.
export const ANSWERS = {
	project_name: 'Tidewatch',
	core_problem: 'Weekend sailors run aground because tide tables need a signal.',
	ten_x_vision: 'The safe window for any harbour at a glance, fully offline.',
	research_focus: ['tide prediction', 'offline charts', 'buoy telemetry'],
	milestones: ['Predict tides offline', 'Show the chart', 'Warn before low water'],
	architecture_pattern: 'A local-first phone app on SQLite.',
};

const guide = {title: 'Example guide', url: 'https://example.com/guide'};

export const RULES = [
	{
		on: 'tide prediction',
		cost: 0.12,
		delayMs: 1400,
		answer: {
			summary:
				'A tide is a sum of known waves, so a few dozen numbers for each harbour predict it years ahead. Only the weather needs a network.',
			recommendation: 'Predict on the device from published harmonic constituents.',
			reason: 'It works with no signal, which is the whole point. Add surge warnings when a connection exists.',
			approaches: [
				{name: 'Constituents', pros: 'works offline, costs nothing', cons: 'misses storm surges'},
				{name: 'Hosted API', pros: 'includes the weather', cons: 'needs a signal'},
			],
			sources: [guide, {title: 'A survey', url: 'https://example.org/survey'}],
		},
	},
	{on: 'offline charts', cost: 0.09, answer: {sources: [guide]}},
	{on: 'buoy telemetry', cost: 0.11},
	{
		on: 'strategy',
		cost: 0.14,
		answer: {verdict: 'ship', reason: 'Start with one coast: the first milestone is already useful by itself.'},
	},
	{on: 'gsd', cost: 0.07},
];
