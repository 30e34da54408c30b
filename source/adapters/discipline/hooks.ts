import {accessSync, constants, existsSync, readFileSync, statSync} from 'node:fs';
import {basename, dirname, join, relative} from 'node:path';
import {shellQuote} from '../../core/text.js';
import {readText, tableAt, unlessBroken, unlessUnreadable} from '../../workspace/repository/read.js';
import {fail, type Outcome, pass} from './outcome.js';
import type {Subject} from './subject.js';

/** The hooks that can stop a commit or a push. */
const GATES = ['pre-commit', 'commit-msg', 'pre-push'];

const gatesIn = (folder: string): string[] => GATES.map(hook => `${folder}/${hook}`);

const lefthookFiles = ['lefthook', '.lefthook', '.config/lefthook'].flatMap(stem =>
	['yml', 'yaml', 'toml', 'json'].map(ending => `${stem}.${ending}`),
);

/** Each hook runner: the files or the package.json key that configure it, and how a fresh clone installs it. */
const RUNNERS: {files: string[]; key?: string; install: string}[] = [
	{files: ['.pre-commit-config.yaml'], install: 'pre-commit install'},
	{files: ['.pre-commit-config.yml', 'prek.toml'], install: 'prek install'},
	{files: lefthookFiles, install: 'lefthook install'},
	{files: ['.husky/task-runner.json'], install: 'dotnet husky install'},
	{files: gatesIn('.husky'), install: 'npx husky'},
	{files: ['.huskyrc', '.huskyrc.json', '.huskyrc.js', 'husky.config.js'], key: 'husky', install: 'npm rebuild husky'},
	{
		files: ['.simple-git-hooks.json', '.simple-git-hooks.cjs'],
		key: 'simple-git-hooks',
		install: 'npx simple-git-hooks',
	},
	{files: [], key: 'pre-commit', install: 'npm rebuild pre-commit'},
	{files: ['.overcommit.yml'], install: 'overcommit --install'},
	{files: gatesIn('.cargo-husky/hooks'), install: 'cargo test'},
	...['.githooks', 'githooks', '.git-hooks', '.hooks'].map(folder => ({
		files: gatesIn(folder),
		install: `git config core.hooksPath ${folder}`,
	})),
	{
		files: ['.lintstagedrc', '.lintstagedrc.json', 'lint-staged.config.js', 'lint-staged.config.mjs'],
		key: 'lint-staged',
		install: "npm install -D husky && npx husky init && echo 'npx lint-staged' > .husky/pre-commit",
	},
];

/** Hook runners are set up from the top of the repository, or from wherever their configuration is. */
const from = (root: string, home: string, command: string): string =>
	home === root ? command : `(cd ${shellQuote(relative(root, home))} && ${command})`;

function findRunner({root, homes}: Subject): {evidence: string; install: string} | undefined {
	for (const home of homes) {
		const manifest = tableAt(unlessBroken(JSON.parse, readText(home, 'package.json')));
		for (const {files, key, install} of RUNNERS) {
			const file = files.find(path => existsSync(join(home, path)));
			const found = file ?? (key && key in manifest && `package.json: the "${key}" settings`);
			if (found) return {evidence: join(relative(root, home), found), install: from(root, home, install)};
		}
	}
	return undefined;
}

/** The hooks that would do something if git ran them. */
function writtenHooks(folder: string): string[] {
	return gatesIn(folder).filter(file => {
		const size = unlessUnreadable(() => (statSync(file).isFile() ? statSync(file).size : 0));
		if (!size) return false;
		// husky puts a stub for every hook in .husky/_, which runs its namesake in .husky if there is one.
		if (basename(folder) === '_') return existsSync(join(dirname(folder), basename(file)));
		// Git LFS installs a pre-push hook of its own, which checks nothing.
		return !(size < 512 && unlessUnreadable(() => /^git lfs pre-push "\$@"\s*$/.test(lastLine(file))));
	});
}

const lastLine = (file: string): string => readFileSync(file, 'utf8').trimEnd().split('\n').at(-1) ?? '';

const isExecutable = (file: string): boolean =>
	unlessUnreadable(() => {
		accessSync(file, constants.X_OK);
		return true;
	}) ?? false;

export function checkHookConfig(subject: Subject): Outcome {
	const {root, repository, ecosystem} = subject;
	const runner = findRunner(subject);
	if (runner) return pass(runner.evidence);
	if ('top' in repository) {
		// core.hooksPath may name any folder that the repository shares.
		const shared = !/^\.\.(\/|$)|(^|\/)\.git\//.test(relative(repository.top, repository.hooks));
		const [hook] = shared ? writtenHooks(repository.hooks) : [];
		if (hook) return pass(relative(root, hook));
	}
	return fail('no configuration for pre-commit, husky, lefthook or the like', ecosystem.addHookConfig);
}

export function checkHooks(subject: Subject): Outcome {
	const {root, repository, ecosystem} = subject;
	const install = (): string => findRunner(subject)?.install ?? ecosystem.addHookConfig;
	if (!('top' in repository)) {
		const fix = repository.fix.startsWith('git ') ? `${repository.fix} && ${install()}` : repository.fix;
		return fail('no repository to run hooks', fix);
	}

	const hooks = writtenHooks(repository.hooks);
	const active = hooks.filter(isExecutable).map(file => relative(root, file));
	if (active.length > 0) return pass(active.join(', '));
	const [idle] = hooks.map(file => relative(root, file));
	if (idle) return fail(`${idle} is not executable, so git skips it`, `chmod +x ${shellQuote(idle)}`);
	if (repository.hooks === '/dev/null')
		return fail('core.hooksPath turns hooks off', 'git config --unset core.hooksPath');
	return fail(`no pre-commit, commit-msg or pre-push hook in ${relative(root, repository.hooks)}`, install());
}
