import {existsSync} from 'node:fs';
import {join, relative} from 'node:path';
import {entriesOf, readText, tableAt, unlessBroken} from '../../workspace/repository/read.js';
import {filesNamed, pathOf} from '../../workspace/repository/survey.js';
import {testScripts} from '../../workspace/repository/test-script.js';
import {fail, type Outcome, pass} from './outcome.js';
import type {Subject} from './subject.js';

/** A file's name, and what its text shows about the tests, if anything. */
type Sign = [name: RegExp, shows: (text: string) => string | undefined];

const MOST_FILES_READ = 300;

const COMMENTS = /<!--.*?(-->|$)|(?<=^|\n)[ \t]*(#|\/\/)[^\n]*/gs;

const always = (what: string) => (): string => what;

const mention =
	(pattern: RegExp) =>
	(text: string): string | undefined =>
		pattern.exec(text.replace(COMMENTS, ''))?.[0];

function inPackageJson(text: string): string | undefined {
	const [script] = testScripts(text);
	if (script) return `the "${script[0]}" script`;
	const manifest = tableAt(unlessBroken(JSON.parse, text));
	const runner = ['jest', 'ava', 'mocha'].find(key => key in manifest);
	return runner && `the "${runner}" settings`;
}

const SIGNS: Sign[] = [
	[/^package\.json$/, inPackageJson],
	[
		/^(jest|vitest|playwright|cypress|ava|karma|wdio)\.(conf|config|workspace)\.\w+$|^\.mocharc\.|^\.taprc$/,
		always(''),
	],
	[/^vite\.config\.\w+$/, mention(/\btest(?=: *\{)/)],
	[/^deno\.jsonc?$/, always('deno test is built in')],
	[/^(\.?pytest\.(ini|toml)|conftest\.py|noxfile\.py|tox\.toml)$/, always('')],
	[/^(pyproject\.toml|setup\.(cfg|py)|tox\.ini|Pipfile)$/, mention(/\b(pytest|testenv|tool\.tox|hatch-test|nose2)\b/)],
	[/requirements[\w-]*\.(txt|in)$/, mention(/^pytest\b/m)],
	[/^manage\.py$/, text => (text.includes('django') ? "Django's runner is built in" : undefined)],
	[/^go\.(mod|work)$/, always('go test is built in')],
	[/^Cargo\.toml$/, always('cargo test is built in')],
	[/^pom\.xml$/, mention(/junit|testng|kotest|spock|surefire|starter-test|kotlin-test|(?<=<scope>)test(?=<)/)],
	[
		/\.gradle(\.kts)?$|^build\.sbt$/,
		mention(/useJUnit\w*|useTestNG|\b\w*[tT]est(Implementation|Compile)|kotlin\("test"\)|commonTest|scalatest|munit/),
	],
	[/^(\.rspec|(spec|test|rails)_helper\.rb)$/, always('')],
	[/^(Rakefile|Gemfile)$|\.gemspec$/, mention(/TestTask|\b(rspec|minitest|test-unit)\b/i)],
	[
		/\.(cs|fs|vb)proj$|^Directory\.Build\.props$/,
		mention(/Microsoft\.NET\.Test\.Sdk|\b(xunit|nunit|mstest|tunit)\b|IsTestProject(?=>true)/i),
	],
	[/^phpunit\.(xml|xml\.dist|dist\.xml)$/, always('')],
	[/^mix\.exs$/, always('mix test is built in')],
	[/^Package\.swift$/, mention(/testTarget/)],
	[/^pubspec\.yaml$/, mention(/(?<=^ {2})(flutter_)?test(?=:)/m)],
	[/^CMakeLists\.txt$/, mention(/\b(enable_testing|add_test|CTest)\b/)],
	[/^((GNUm|M|m)akefile|[jJ]ustfile)$/, text => (/^test *:(?!=)/m.test(text) ? 'the "test" target' : undefined)],
];

const ANY_SIGN = new RegExp(SIGNS.map(([name]) => name.source).join('|'));

export function checkTestConfig({root, files, homes, ecosystem}: Subject): Outcome {
	const within = filesNamed(files, ANY_SIGN).map(file => ({home: root, name: file.name, path: pathOf(file)}));
	// A package of a monorepo may be tested from the top, but not by the runner of another language.
	const above = homes.slice(1).flatMap(home => {
		const names = entriesOf(home).map(({name}) => name);
		const related = names.some(name => ecosystem.manifest.test(name)) && ecosystem.languages.length > 0;
		return related ? names.filter(name => ANY_SIGN.test(name)).map(name => ({home, name, path: name})) : [];
	});

	for (const {home, name, path} of [...within.slice(0, MOST_FILES_READ), ...above]) {
		const shown = SIGNS.find(([pattern]) => pattern.test(name))?.[1](readText(home, path));
		// git lists a deleted file until the deletion is staged.
		if (shown === undefined || !existsSync(join(home, path))) continue;
		return pass(`${relative(root, join(home, path))}${shown && `: ${shown}`}`);
	}
	const placeholder = readText(root, 'package.json').includes('no test specified');
	const missing = placeholder ? "the test script in package.json is npm's placeholder" : 'no test runner is set up';
	return fail(missing, ecosystem.addTestRunner);
}
