import {type Binding, type GroupName, KEY_GROUPS, spell} from '../keys/table.js';
import {pad, span} from '../text/line.js';
import {type Part, stack, titled} from '../text/page.js';
import {hang, wrap} from '../text/wrap.js';
import {accent} from '../theme.js';
import {PageDialog} from './page-dialog.js';

const KEYS_WIDTH = 17;

const entry =
	({keys, help}: Binding): Part =>
	width => {
		const left = wrap([accent(keys.map(spell).join(' '))], KEYS_WIDTH);
		const right = wrap([span(help)], width - KEYS_WIDTH - 3);
		const rows = Array.from({length: Math.max(left.length, right.length)}, (_, row) => [
			...pad(left[row] ?? [], KEYS_WIDTH + 1),
			...(right[row] ?? []),
		]);
		return hang([span('  ')], rows);
	};

/** Every key, starting with those of the screen below. */
export function HelpDialog({first}: {first: GroupName}) {
	const names = new Set<GroupName>([first, 'Anywhere', ...(Object.keys(KEY_GROUPS) as GroupName[])]);
	const groups = [...names].map(name => titled(name, Object.values<Binding>(KEY_GROUPS[name]).map(entry)));
	return <PageDialog title="Keys" page={stack(...groups)} widest={76} />;
}
