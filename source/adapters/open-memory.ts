import {PATHS} from '../core/documents.js';
import {MemoryStore} from '../memory/store.js';
import {inside} from '../workspace/paths.js';

export function openMemory(root: string, onNotice?: (message: string) => void): MemoryStore {
	// SQLite follows links, and the store keeps its backups in the local folder.
	for (const path of [PATHS.memory, PATHS.local]) inside(root, path);
	return new MemoryStore(root, {onNotice});
}
