import {parseArgs} from 'node:util';
import {badInput} from '../core/errors.js';
import {nearest} from '../core/nearest.js';
import {FLAG_NAMES, type FlagName, type Flags, flagOf, spell} from './flags.js';

const SHORT: Record<string, FlagName> = {'-h': 'help', '-v': 'version', '-y': 'yes'};

/** `-1` and `- a bullet` are a user's text, though they start with a dash. */
const looksLikeFlag = (argument = ''): boolean => /^(--[a-z][\w-]*(=|$)|-[a-z]$)/i.test(argument);

const bare = (name: FlagName): string => spell(name).slice(2);

function flagNamed(typed: string): FlagName {
	const name = SHORT[typed] ?? FLAG_NAMES.find(known => spell(known) === typed);
	if (name) return name;
	const guess = nearest(typed.replace(/^-+/, ''), FLAG_NAMES.map(bare));
	throw badInput(
		`There is no flag ${typed}.`,
		`Did you mean --${guess}? Text that looks like a flag goes after \`--\`.`,
	);
}

function valueFor(name: FlagName, given: string | undefined, earlier: Flags[FlagName]): Flags[FlagName] {
	const {value, repeats} = flagOf(name);
	if (!value && given !== undefined) throw badInput(`${spell(name)} takes no value.`);
	if (!value) return true;
	if (!given || looksLikeFlag(given)) throw badInput(`${spell(name)} needs a value: ${spell(name)} ${value}.`);
	if (repeats) return [...(Array.isArray(earlier) ? earlier : []), given];
	if (earlier) throw badInput(`${spell(name)} is given twice.`);
	return given;
}

/** Splits a command line into its words and flags. Refuses a flag that no command has. */
export function parseArguments(argv: readonly string[]): {words: string[]; flags: Flags} {
	const options = Object.fromEntries(
		FLAG_NAMES.map(name => [bare(name), {type: flagOf(name).value ? 'string' : 'boolean'} as const]),
	);
	// The placeholder keeps text with a leading dash in one piece, where parseArgs would take it for a row of flags.
	const args = argv.map(argument => (argument === '--' || looksLikeFlag(argument) ? argument : 'text'));
	const words: string[] = [];
	const flags: Partial<Record<FlagName, Flags[FlagName]>> = {};
	for (const token of parseArgs({args, options, strict: false, tokens: true}).tokens) {
		if (token.kind === 'positional') words.push(argv[token.index] ?? '');
		if (token.kind !== 'option') continue;
		const name = flagNamed(token.rawName);
		flags[name] = valueFor(name, token.inlineValue === false ? argv[token.index + 1] : token.value, flags[name]);
	}
	return {words, flags: flags as Flags};
}
