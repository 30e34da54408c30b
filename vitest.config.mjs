import {defineConfig} from 'vitest/config';

// Tests start real processes, which take their time on a small, busy machine.
const patience = {testTimeout: 60_000, hookTimeout: 60_000};

export default defineConfig({
	test: {
		projects: [
			{test: {...patience, name: 'unit', include: ['test/**/*.test.{ts,tsx}'], exclude: ['test/contract/**']}},
			{test: {...patience, name: 'contract', include: ['test/contract/*.test.ts']}},
		],
	},
});
