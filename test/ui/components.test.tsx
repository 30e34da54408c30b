import {expect, test} from 'vitest';
import {badInput} from '../../source/core/errors.js';
import {Browser} from '../../source/ui/components/browser.js';
import {HelpDialog} from '../../source/ui/dialogs/help-dialog.js';
import {PromptDialog} from '../../source/ui/dialogs/prompt-dialog.js';
import {useSelection} from '../../source/ui/hooks/use-selection.js';
import {useShell} from '../../source/ui/hooks/use-shell.js';
import {KEYS} from '../../source/ui/keys/table.js';
import {span} from '../../source/ui/text/line.js';
import {markdown} from '../../source/ui/text/markdown.js';
import {ESC, pasted, renderScreen} from './render.js';

const items = Array.from({length: 50}, (_, index) => ({id: `topic ${index + 1}`}));
const page = markdown(Array.from({length: 100}, (_, index) => `- line ${index + 1}`).join('\n'));

function nonEmpty(text) {
	if (!text) throw badInput('It is empty.', 'Type something.');
	return text;
}

function Topics() {
	const {show} = useShell();
	const selection = useSelection('topics', items);
	const note = (
		<PromptDialog title="Note" explanation="Say." verb="save" parse={nonEmpty} onSubmit={text => `Saved <${text}>`} />
	);
	return (
		<Browser
			height={15}
			title={[span('Topics')]}
			selection={selection}
			rowsOf={({id}) => [[span(id)]]}
			detail={{title: [span(`About ${selection.item.id}`)], page}}
			bindings={{addNote: () => show(note), help: () => show(<HelpDialog first="Moving" />)}}
		/>
	);
}

test('keys that arrive in one read each count', async () => {
	const {type, shows} = renderScreen(<Topics />);
	type(`${'j'.repeat(70)}kk`);
	await shows(/› topic 48 .*48 of 50/s);
});

test('a key that opens a field sends the rest of its read there, as text', async () => {
	const {type, shows} = renderScreen(<Topics />);
	type('ajq?G\r');
	await shows('Saved <jq?G>');
	await shows('› topic 1 ');
});

test.each([
	['marked', pasted('one\rtwo\r')],
	['unmarked', 'one\rtwo\r'],
])('a paste, %s, does not submit', async (_, bytes) => {
	const {type, shows} = renderScreen(<Topics />);
	type('a');
	await shows('Note');
	type(bytes);
	type('!');
	type('\r');
	await shows('Saved <one two!>');
});

test('the Enter of someone who types ahead still submits', async () => {
	const {type, shows} = renderScreen(<Topics />);
	type('a');
	await shows('Note');
	type('one\rj');
	await shows('› topic 2 ');
});

test('a paste outside a field presses no key', async () => {
	const {type, shows} = renderScreen(<Topics />);
	type(`${pasted('G')}j`);
	await shows('› topic 2 ');
});

test('a mistake is shown at the field, until the next key', async () => {
	const {type, shows, hides} = renderScreen(<Topics />);
	type('a\r');
	await shows('✖ It is empty. Type something.');
	type('x');
	await hides('It is empty');
});

test('Enter opens an item at full width, where it scrolls, and Esc goes back', async () => {
	const {type, shows, frame} = renderScreen(<Topics />);
	type('\rG');
	await shows(/line 100.*100%.*esc back/s);
	expect(frame()).not.toContain('Topics');
	type(ESC);
	await shows(/Topics.*enter read/s);
});

test('Esc and the next key both count when they arrive together', async () => {
	const {type, shows} = renderScreen(<Topics />);
	type(`\r${ESC}j`);
	await shows('› topic 2 ');
});

test('a narrow terminal gets one pane', async () => {
	const {type, shows, frame} = renderScreen(<Topics />, {columns: 50, rows: 16});
	await shows('› topic 1');
	expect(frame()).not.toContain('About');
	type('\r');
	await shows('About topic 1');
});

test('the help lists every key of the table', async () => {
	const {type, shows, frame} = renderScreen(<Topics />, {columns: 80, rows: 100});
	type('?');
	await shows('Keys');
	for (const {help} of Object.values(KEYS)) expect(frame()).toContain(help);
});
