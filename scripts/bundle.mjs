import {execFileSync} from 'node:child_process';
import {chmodSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';

/** Bundles the program and the library into dist/. Unbundled, the app starts 2.5 times slower. */
export async function bundle({types}) {
	rmSync('dist', {recursive: true, force: true});
	const {metafile} = await build({
		entryPoints: {cli: 'cli.tsx', index: 'source/index.ts'},
		outdir: 'dist',
		chunkNames: 'chunks/[name]-[hash]',
		bundle: true,
		splitting: true,
		format: 'esm',
		platform: 'node',
		target: 'node20',
		minifySyntax: true,
		minifyWhitespace: true,
		metafile: true,
		define: {'process.env.NODE_ENV': '"production"'},
		external: ['better-sqlite3', 'react-devtools-core'],
		// Bundled CommonJS needs `require`. The alias avoids a clash with meow's own import.
		banner: {
			js: "import {createRequire as __requireFrom} from 'node:module';const require=__requireFrom(import.meta.url);",
		},
		logLevel: 'warning',
	});
	chmodSync('dist/cli.js', 0o755);
	writeFileSync('dist/NOTICES.txt', notices(Object.keys(metafile.inputs)));
	if (types) {
		const flags = ['--declaration', '--emitDeclarationOnly', '--outDir', 'dist/types'];
		execFileSync('node_modules/.bin/tsc', flags, {stdio: ['ignore', 2, 2]});
	}
}

function notices(inputs) {
	const folders = new Set(inputs.flatMap(path => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
	const sections = [...folders].sort().map(folder => {
		const {name, version, license} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
		const texts = readdirSync(folder)
			.filter(file => /^(licen[cs]e|notice)/i.test(file))
			.map(file => readFileSync(join(folder, file), 'utf8').trim());
		return [`${name} ${version} (${license})`, ...texts].join('\n\n');
	});
	return `${['FlowState bundles these packages.', ...sections].join(`\n\n${'-'.repeat(72)}\n\n`)}\n`;
}
