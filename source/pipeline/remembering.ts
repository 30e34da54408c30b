import {openMemory} from '../adapters/open-memory.js';
import {remember} from '../adapters/remember.js';
import {memoryNotice} from '../adapters/tool-adapter.js';
import type {MemoryStore} from '../memory/store.js';
import type {Run} from './run.js';

/** Subscribes the handlers that store a run's answers, findings and failures. A fault in memory never blocks the run. */
export function attachMemory(run: Run): MemoryStore | undefined {
	const safely = <Value>(work: () => Value): Value | undefined => {
		try {
			return work();
		} catch (error) {
			run.notify(memoryNotice(error));
			return undefined;
		}
	};
	const memory = safely(() => openMemory(run.workspace.root, message => run.notify(message)));
	if (!memory) return undefined;

	let hasNews = true;
	const storeNews = (): void => {
		if (hasNews) safely(() => remember(memory, run.workspace, run.id));
		hasNews = false;
	};
	// Findings wait for the end of their step, so that one topic's advice doesn't sway the next in the queue.
	run.bus.on('result-stored', () => {
		hasNews = true;
	});
	run.bus.on('run-started', storeNews);
	run.bus.on('step-completed', storeNews);
	run.bus.on('step-failed', ({step, problem, run_id}) => {
		storeNews();
		if (problem.kind === 'cancelled') return;
		const failure = {summary: `${step} was blocked`, content: problem.message, source: step, tags: [step, 'failure']};
		safely(() => memory.add({...failure, kind: 'tool_run', run_id}));
	});
	return memory;
}
