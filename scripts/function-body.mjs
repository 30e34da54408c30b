import {createRequire, isBuiltin} from 'node:module';

const require = createRequire(import.meta.url);

const UNBUNDLED = ['better-sqlite3', 'react-devtools-core'];

/** A module that exports what `require(path)` gives. The names that nobody imports are shaken out. */
function required(path) {
	const names = isBuiltin(path)
		? Object.keys(require(path)).filter(name => /^[a-z]\w*$/i.test(name) && name !== 'default')
		: [];
	return [
		`const whole = require('${path}');`,
		'const part = name => whole[name];',
		'export default whole;',
		...names.map(name => `const $${name} = /* @__PURE__ */ part('${name}'); export {$${name} as ${name}};`),
	].join('\n');
}

/** An esbuild plugin that leaves no `import` in a bundle, so that it can be the body of a function. See launcher.cjs. */
export const asFunctionBody = {
	name: 'as-function-body',
	setup({onResolve, onLoad}) {
		onResolve({filter: /^[a-z]/}, ({path, kind}) => {
			if (!isBuiltin(path) && !UNBUNDLED.includes(path)) return undefined;
			return kind === 'require-call' ? {path, external: true} : {path, namespace: 'required'};
		});
		onLoad({filter: /./, namespace: 'required'}, ({path}) => ({contents: required(path)}));
		onLoad({filter: /import-file\.ts$/}, () => ({contents: 'export const importFile = __import'}));
	},
};
