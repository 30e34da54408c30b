import {cpSync} from 'node:fs';
import {onTestFinished} from 'vitest';
import {MemoryStore} from '../../source/memory/store.js';
import {folder} from '../support/folders.js';

/** A store in a real folder, closed when the test ends. A text stands for a note. */
export function memoryWith(memories = [], root = folder()) {
	const notices = [];
	const store = new MemoryStore(root, {onNotice: message => notices.push(message)});
	onTestFinished(() => store.close());
	store.addAll(memories.map(memory => (typeof memory === 'string' ? {content: memory} : memory)));
	return {store, root, notices};
}

export function legacyProject(version) {
	const root = folder();
	cpSync(new URL(`../fixtures/legacy/${version}`, import.meta.url), root, {recursive: true});
	return root;
}

export const contentsOf = entries => entries.map(({content}) => content);
