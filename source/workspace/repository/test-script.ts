import {tableAt, unlessBroken} from './read.js';

// npm's placeholder, and its relatives: `echo "no tests"`, `exit 0`, `true`.
const DOES_NOTHING = /^\s*(?:(?:echo\b.*|exit(?: \d+)?|true|false|:)\s*)?$/;

const runsSomething = (script: string): boolean =>
	script
		.replace(/"[^"]*"|'[^']*'/g, 'text')
		.split(/&&|\|\||;/)
		.some(command => !DOES_NOTHING.test(command));

/** The scripts of a package.json that run tests, by name. */
export const testScripts = (packageJson: string): [name: string, script: string][] =>
	Object.entries(tableAt(unlessBroken(JSON.parse, packageJson), 'scripts')).flatMap(([name, script]) =>
		/^test(:|$)/.test(name) && typeof script === 'string' && runsSomething(script) ? [[name, script]] : [],
	);
