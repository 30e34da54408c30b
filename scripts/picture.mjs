// Makes docs/app.svg: the built program, in tmux, on the stand-in claude.
//   node scripts/ready.mjs && node scripts/picture.mjs
import {mkdirSync, mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {Terminal} from '../test/ui/tmux.mjs';
import {ANSWERS, RULES} from './picture-script.mjs';
import {screenToSvg} from './picture-svg.mjs';

const SIZE = {columns: 108, rows: 28};
const CAPTION = 'The real app, with scripted content: no model wrote this text, and the costs are made up.';

const inRepository = path => fileURLToPath(new URL(`../${path}`, import.meta.url));

const home = mkdtempSync(join(tmpdir(), 'flowstate-picture-'));
const root = join(home, 'tidewatch');
mkdirSync(root);
writeFileSync(join(home, 'answers.json'), JSON.stringify(ANSWERS));
// The plan is held back, so that the picture catches the run under way.
writeFileSync(join(home, 'rules.json'), JSON.stringify([{on: 'gsd', until: 'never'}, ...RULES]));

const env = {HOME: home, STAND_IN: home, FLOWSTATE_CLAUDE_BIN: inRepository('test/support/stand-in-claude.mjs')};
const terminal = new Terminal({...SIZE, cwd: root, env});
try {
	terminal.run(`node '${inRepository('dist/cli.js')}' init --answers ../answers.json; echo "exit $?"`);
	await terminal.shows(/Management +\d s/);
	terminal.press('g', 'j', 'j', 'j');
	await terminal.shows(/Recommendation.*Management +3 s/s);
	writeFileSync(inRepository('docs/app.svg'), screenToSvg(terminal.screen('-e', '-N'), {...SIZE, caption: CAPTION}));
	terminal.press('C-c');
	await terminal.shows('exit 130');
} finally {
	terminal.close();
	rmSync(home, {recursive: true, force: true});
}
