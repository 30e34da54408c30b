import meow from 'meow';
import {badInput} from '../core/errors.js';
import {nearest} from '../core/nearest.js';
import {FLAG_NAMES, type FlagName, type Flags, flagOf, spell} from './flags.js';

const SHORT: Record<string, FlagName> = {'-h': 'help', '-v': 'version', '-y': 'yes'};
const LOOKS_LIKE_FLAG = /^--[a-z][\w-]*(?==|$)|^-[a-z]$/i;
/** Put before each word, so that meow takes neither `-1` for a flag nor `true` for a switch's value. No argument holds it. */
const WORD = '\0';

function flagNamed(typed: string): FlagName {
	const name = SHORT[typed] ?? FLAG_NAMES.find(known => spell(known) === typed);
	if (name) return name;
	const guess = nearest(
		typed.replace(/^-+/, ''),
		FLAG_NAMES.map(known => spell(known).slice(2)),
	);
	throw badInput(
		`There is no flag ${typed}.`,
		`Did you mean --${guess}? Text that looks like a flag goes after \`--\`.`,
	);
}

/** Splits a command line into its words and flags. Refuses a flag that no command has. */
export function parseArguments(argv: readonly string[]): {words: string[]; flags: Flags} {
	const end = argv.includes('--') ? argv.indexOf('--') : argv.length;
	const given = new Set<FlagName>();
	const marked = argv.slice(0, end).map((argument, index) => {
		const typed = LOOKS_LIKE_FLAG.exec(argument)?.[0];
		if (!typed) return WORD + argument;
		const name = flagNamed(typed);
		const {value, repeats} = flagOf(name);
		const attached = argument.slice(typed.length);
		const following = index + 1 < end && !LOOKS_LIKE_FLAG.test(argv[index + 1] ?? '') ? argv[index + 1] : '';
		if (value && !(attached ? attached.slice(1) : following))
			throw badInput(`${spell(name)} needs a value: ${spell(name)} ${value}.`);
		if (!value && attached) throw badInput(`${spell(name)} takes no value.`);
		if (value && !repeats && given.has(name)) throw badInput(`${spell(name)} is given twice.`);
		given.add(name);
		return spell(name) + attached;
	});

	const {input, flags} = meow({
		importMeta: import.meta,
		argv: marked,
		// Given, so that meow doesn't search the disk for one at every start.
		pkg: {name: 'flowstate'},
		autoHelp: false,
		autoVersion: false,
		allowUnknownFlags: false,
		flags: Object.fromEntries(
			[...given].map(name => [
				name,
				{type: flagOf(name).value ? 'string' : 'boolean', isMultiple: flagOf(name).repeats ?? false},
			]),
		),
	});
	const unmark = (value: unknown): unknown =>
		Array.isArray(value) ? value.map(unmark) : typeof value === 'string' ? value.replace(WORD, '') : value;
	return {
		words: [...input.map(word => word.replace(WORD, '')), ...argv.slice(end + 1)],
		flags: Object.fromEntries([...given].map(name => [name, unmark(flags[name])])),
	};
}
