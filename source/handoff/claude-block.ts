import {existsSync} from 'node:fs';
import {join} from 'node:path';
import {type Document, PATHS} from '../core/documents.js';
import type {Knowledge} from '../core/knowledge.js';
import {blocks, bullets, section} from '../core/markdown.js';
import {withoutImports} from './escapes.js';
import {adviceLine} from './phase-context.js';

/** Claude Code reads AGENTS.md only where there is no CLAUDE.md. Beside one of the user's, it is hidden by choice. */
const wouldHideAgents = (root: string): boolean =>
	existsSync(join(root, 'AGENTS.md')) && !existsSync(join(root, 'CLAUDE.md'));

/** The inside of our block in `.claude/CLAUDE.md`. Every session pays for it, so the roadmap is named, not imported. */
export function renderClaudeBlock(root: string, {answers, decisions}: Knowledge): Document {
	const imports = [...(wouldHideAgents(root) ? ['AGENTS.md'] : []), PATHS.project];
	const accepted = decisions.filter(({status}) => status === 'accepted');
	const text = blocks(
		imports.map(path => `@../${path}`).join('\n'),
		`The plan is in \`${PATHS.roadmap}\`. The test coverage target is ${answers.test_coverage}%.`,
		section(
			'Accepted decisions, to follow unless the user changes them:',
			withoutImports(bullets(accepted.map(adviceLine))),
		),
	);
	return {path: PATHS.claude, text, block: true};
}
