// An esbuild plugin that spares Ink work which changes nothing on the screen.
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

const beside = name => fileURLToPath(new URL(name, import.meta.url));

const prepend =
	line =>
	({path}) => ({contents: `${line}\n${readFileSync(path, 'utf8')}`});

export const quickInk = {
	name: 'quick-ink',
	setup(build) {
		const width = beside('string-width.mjs');
		build.onResolve({filter: /^string-width$/}, ({importer}) => (importer === width ? undefined : {path: width}));
		// As a literal, string-width's pattern would be compiled when its file is parsed, used or not.
		build.initialOptions.supported = {'regexp-set-notation': false};

		build.onLoad(
			{
				filter:
					/\/(ansi-tokenize\/build\/tokenize|ink\/build\/line-update|wrap-ansi\/index|slice-ansi\/tokenize-ansi)\.js$/,
			},
			prepend(`import * as Intl from ${JSON.stringify(beside('intl.mjs'))};`),
		);
		// Yoga reads its own embedded WebAssembly with fetch where there is one, and that loads Node's HTTP client.
		build.onLoad({filter: /\/yoga-wasm-base64-esm\.js$/}, prepend('const fetch = undefined;'));
	},
};
