// Imports a file in a process of its own, so that the peak of memory is the import's alone.
import {existsSync, readFileSync} from 'node:fs';

const [library, root, path] = process.argv.slice(2);
const {MemoryStore} = await import(library);
const store = new MemoryStore(root);
const start = performance.now();
const {added} = await store.importFile(path);
store.close();
const seconds = (performance.now() - start) / 1000;

// On Linux, maxRSS starts from that of the parent, which holds the whole corpus.
const status = '/proc/self/status';
const peak = existsSync(status)
	? readFileSync(status, 'utf8').match(/VmHWM:\s*(\d+)/)[1]
	: process.resourceUsage().maxRSS;
console.log(JSON.stringify({added, seconds, megabytes: (peak * 1024) / 1e6}));
