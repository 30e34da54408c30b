import {parse as parseToml} from 'smol-toml';
import {readText, tableAt, unlessBroken} from './read.js';
import {filesNamed, type ProjectFile, pathOf, type Survey} from './survey.js';
import {testScripts} from './test-script.js';

type Facts = {
	name: string;
	description: string;
	/** What the product runs on. */
	dependencies: string[];
	/** What builds and tests it. */
	tools: string[];
};

export type Manifest = Facts & {file: ProjectFile};

const MOST_MANIFESTS = 60;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
const keysAt = (data: unknown, ...keys: string[]): string[] => Object.keys(tableAt(data, ...keys));
const all = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(match => match[1] ?? '');
const first = (text: string, pattern: RegExp): string => pattern.exec(text)?.[1] ?? '';
const quoted = (text: string, before: string): string =>
	new RegExp(`${before} *(["'])(.+?)\\1`, 'm').exec(text)?.[2] ?? '';
const element = (xml: string, tag: string): string => first(xml, new RegExp(`<${tag}>([^<$]*)</${tag}>`));
const titled = ({name, description}: Record<string, unknown>): Pick<Facts, 'name' | 'description'> => ({
	name: textOf(name),
	description: textOf(description),
});

// Only the name is taken: the rest of a requirement can be an address with a password in it.
const requirements = (lines: unknown): string[] =>
	Object.values(tableAt(lines))
		.flat()
		.flatMap(line => /^ *([a-z][\w.-]*) *(?:$|[<>=!~;[(@#])/i.exec(textOf(line))?.[1]?.toLowerCase() ?? []);

function packageJson(text: string): Facts {
	const data = tableAt(unlessBroken(JSON.parse, text));
	const commands = testScripts(text).flatMap(([, script]) =>
		all(script, /\b((?:node|tsx)(?=[^&|;]* --test\b)|bun test|jest|vitest|mocha|ava)\b/g),
	);
	return {
		...titled(data),
		dependencies: [...keysAt(data, 'dependencies'), ...keysAt(data, 'peerDependencies')],
		tools: [...keysAt(data, 'devDependencies'), ...commands.map(word => word.replace(/^(node|tsx)$/, 'node:test'))],
	};
}

function composerJson(text: string): Facts {
	const data = tableAt(unlessBroken(JSON.parse, text));
	const dependencies = keysAt(data, 'require').filter(name => name.includes('/'));
	return {...titled(data), dependencies, tools: keysAt(data, 'require-dev')};
}

function pyproject(text: string): Facts {
	const data = tableAt(unlessBroken(parseToml, text));
	const project = tableAt(data, 'project');
	const poetry = tableAt(data, 'tool', 'poetry');
	const groups = Object.values(tableAt(poetry, 'group')).flatMap(group => keysAt(group, 'dependencies'));
	return {
		...titled({...poetry, ...project}),
		dependencies: [
			...requirements(project.dependencies),
			...keysAt(poetry, 'dependencies').filter(name => name !== 'python'),
			...keysAt(data, 'packages'),
		],
		tools: [
			...requirements(project['optional-dependencies']).filter(name => /^(pytest|tox|nox)/.test(name)),
			...requirements(data['dependency-groups']),
			...groups,
			...keysAt(poetry, 'dev-dependencies'),
			...keysAt(data, 'dev-packages'),
			...keysAt(data, 'tool'),
		],
	};
}

function cargo(text: string): Facts {
	const data = unlessBroken(parseToml, text);
	return {
		...titled(tableAt(data, 'package')),
		dependencies: [...keysAt(data, 'dependencies'), ...keysAt(data, 'workspace', 'dependencies')],
		tools: ['cargo test', ...keysAt(data, 'dev-dependencies')],
	};
}

function pom(text: string): Partial<Facts> {
	const xml = text.replace(/<!--.*?(-->|$)/gs, '');
	const own = xml.replace(
		/<(parent|dependenc\w+|build|licenses|developers|organization|\w*epositories)>.*?(<\/\1>|$)/gs,
		'',
	);
	return {
		name: element(own, 'artifactId'),
		description: element(own, 'description'),
		tools: all(xml, /<artifactId>([\w.-]+)</g),
	};
}

/** Where two manifests in a folder both name the project, the earlier one here wins. */
const READERS: [RegExp, (text: string, fileName: string) => Partial<Facts>][] = [
	[/^(pyproject\.toml|Pipfile)$/, pyproject],
	[/^Cargo\.toml$/, cargo],
	[
		/^go\.mod$/,
		text => ({
			name:
				first(text, /^module[ \t]+"?([^\s"]+)/m)
					.replace(/\/v\d+$/, '')
					.split('/')
					.at(-1) ?? '',
			dependencies: all(text, /^(?:require |[ \t]+)(\S+\.\S+) v\S+$/gm).map(path =>
				path.replace(/^github\.com\/|\/v\d+$/g, ''),
			),
			tools: ['go test'],
		}),
	],
	[/^pom\.xml$/, pom],
	[
		/^((settings|build)\.gradle(\.kts)?|libs\.versions\.toml|build\.sbt)$/,
		text => ({
			name: quoted(text, String.raw`(?:rootProject\.name *=|^name *:=)`),
			description: quoted(text, '^description *='),
			tools: [...all(text, /["':]([\w.-]+)(?=["':])/g), ...all(text, /\b(useJUnit|useTestNG|kotlin\("test"\))/g)],
		}),
	],
	[
		/\.gemspec$|^Gemfile$/,
		text => ({
			name: quoted(text, String.raw`\.name *=`),
			description: quoted(text, String.raw`\.summary *=`),
			dependencies: all(text, /(?:^gem|\.add_(?:runtime_)?dependency)[ (]+["']([\w-]+)/gm),
			tools: all(text, /(?:^[ \t]+gem|\.add_development_dependency)[ (]+["']([\w-]+)/gm),
		}),
	],
	[/\.slnx?$/, (_, fileName) => ({name: fileName.replace(/\.\w+$/, '')})],
	[
		/\.(cs|fs|vb)proj$/,
		(text, fileName) => ({
			name: element(text, 'PackageId') || fileName.replace(/\.\w+$/, ''),
			description: element(text, 'Description'),
			dependencies: all(text, /<PackageReference\s+Include="([\w.-]+)"/g),
			tools: all(text, /\bSdk="([\w.]+)/g),
		}),
	],
	[/^composer\.json$/, composerJson],
	[
		/^setup\.py$/,
		text => ({
			name: quoted(first(text, /\bsetup\((.*)/s), String.raw`\bname *=`),
			description: quoted(first(text, /\bsetup\((.*)/s), String.raw`\bdescription *=`),
			dependencies: requirements(
				all(first(text, /install_requires *= *\[(.*?)\](?!["'<>=~])/s), /["']([^"'\n]+)["']/g),
			),
		}),
	],
	[
		/^setup\.cfg$/,
		text => ({
			name: first(text, /^name *= *(.+)/m),
			description: first(text, /^description *= *(?!file:)(\S.*)/m),
			dependencies: requirements(first(text, /^install_requires *=(.*(?:\n[ \t].*)*)/m).split(/\n\s*/)),
			tools: all(text, /^\[tool:(pytest)\]/gm),
		}),
	],
	[/^requirements\.txt$/, text => ({dependencies: requirements(text.split('\n'))})],
	[/^(requirements[\w-]+|\w+[-_]requirements)\.txt$/, text => ({tools: requirements(text.split('\n'))})],
	[
		/^mix\.exs$/,
		text => ({name: first(text, /\bapp: :(\w+)/), dependencies: all(text, /\{:(\w+), "/g), tools: ['ExUnit']}),
	],
	[
		/^pubspec\.yaml$/,
		text => ({
			name: first(text, /^name: *(\w+)/m),
			description: first(text, /^description: *["']?(\w[^"\n]*)/m),
			dependencies: all(first(text, /^dependencies:((?:\n(?: .*)?)*)/m), /^ {2}(\w+):/gm),
			tools: all(text, /^ {2}(flutter_test):/gm),
		}),
	],
	[/^Package\.swift$/, text => ({name: quoted(text, String.raw`Package\(\s*name:`)})],
	[/^(package|deno)\.json$/, packageJson],
	[
		/^CMakeLists\.txt$/,
		text => ({
			name: first(text, /^project *\(\s*(\w[\w-]*)/im),
			tools: all(text, /\b(enable_testing|GTest|Catch2)\b/g),
		}),
	],
];

const ANY_MANIFEST = new RegExp(READERS.map(([pattern]) => pattern.source).join('|'));

/** The manifests nearest the top. */
export function readManifests({root, files}: Survey): Manifest[] {
	const nearest = filesNamed(files, ANY_MANIFEST).slice(0, MOST_MANIFESTS);
	const manifests = READERS.flatMap(([pattern, read]) =>
		nearest
			.filter(({name}) => pattern.test(name))
			.map(file => ({
				...{file, name: '', description: '', dependencies: [], tools: []},
				...read(readText(root, pathOf(file)), file.name),
			})),
	);
	return manifests.sort((a, b) => Number(a.file.folder !== '') - Number(b.file.folder !== ''));
}
