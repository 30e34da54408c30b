#!/usr/bin/env node
// Becomes dist/cli.js. It runs the bundled program through V8's code cache, which halves the start-up.
// Node 20 has no such cache for modules, which is why the program is bundled as one function.
const {existsSync, mkdirSync, readFileSync, renameSync, writeFileSync} = require('node:fs');
const {pathToFileURL} = require('node:url');
const {Script} = require('node:vm');

const filename = `${__dirname}/program.js`;
// A cache holds only the functions that have run, so each command has its own. V8 checks that it fits this Node.
const asksForHelp = process.argv.some(argument => /^--(help|version)$/.test(argument));
const command = asksForHelp ? 'help' : (/^[a-z]+$/.exec(process.argv[2] ?? '')?.[0] ?? 'app');
const cache = `${__dirname}/cache/${BUILD_ID}-${command}`;
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'latin1'), {filename, cachedData});

function saveCache() {
	try {
		mkdirSync(`${__dirname}/cache`, {recursive: true});
		writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
		renameSync(`${cache}.${process.pid}`, cache);
	} catch {
		// Installed where this user can't write. The program only starts more slowly.
	}
}

if (!cachedData || script.cachedDataRejected) process.on('exit', code => code === 0 && saveCache());

script.runInThisContext()(require, {url: pathToFileURL(__filename).href}, url => import(url));
