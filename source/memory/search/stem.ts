// M. F. Porter, "An algorithm for suffix stripping", 1980. SQLite has it too, but offers no way to call it,
// and ranking and highlighting need the very stems that are in the index.

const longestFirst = (rules: string): string[][] =>
	rules
		.split(/\s+/)
		.map(rule => rule.split('>'))
		.sort(([a = ''], [b = '']) => b.length - a.length);

const DOUBLE_SUFFIXES = longestFirst(`ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent
	eli>e ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive
	biliti>ble logi>log`);
const DERIVATIONS = longestFirst('icate>ic ative alize>al iciti>ic ical>ic ful ness');
const ENDINGS = longestFirst(
	'al ance ence er ic able ible ant ement ment ent sion>s tion>t ou ism ate iti ous ive ize',
);

/** `c` for each consonant and `v` for each vowel. */
function shapeOf(word: string): string {
	let shape = '';
	for (const letter of word) shape += 'aeiou'.includes(letter) || (letter === 'y' && shape.endsWith('c')) ? 'v' : 'c';
	return shape;
}

const measure = (word: string): number => shapeOf(word).split('vc').length - 1;
const hasVowel = (word: string): boolean => shapeOf(word).includes('v');
const isShort = (word: string): boolean => measure(word) === 1 && shapeOf(word).endsWith('cvc') && !/[wxy]$/.test(word);

function withoutTense(word: string): string {
	if (word.endsWith('eed')) return measure(word.slice(0, -3)) > 0 ? word.slice(0, -1) : word;
	const base = word.replace(/(ed|ing)$/, '');
	if (base === word || !hasVowel(base)) return word;
	if (/(at|bl|iz)$/.test(base) || isShort(base)) return `${base}e`;
	return base.replace(/([^aeioulsz])\1$/, '$1');
}

function replaceSuffix(word: string, rules: string[][], leastMeasure: number): string {
	const [suffix, replacement = ''] = rules.find(([ending = '']) => word.endsWith(ending)) ?? [];
	if (!suffix) return word;
	const base = word.slice(0, -suffix.length);
	return measure(rules === ENDINGS ? base + replacement : base) >= leastMeasure ? base + replacement : word;
}

/** The stem of an English word in lower case. Any other word is its own stem. */
export function stem(word: string): string {
	if (!/^[a-z]{3,}$/.test(word)) return word;
	let base = withoutTense(word.replace(/(ss|.i)es$|([^s])s$/, '$1$2'));
	if (base.endsWith('y') && hasVowel(base.slice(0, -1))) base = `${base.slice(0, -1)}i`;
	base = replaceSuffix(base, DOUBLE_SUFFIXES, 1);
	base = replaceSuffix(base, DERIVATIONS, 1);
	base = replaceSuffix(base, ENDINGS, 2);
	const shorter = base.slice(0, -1);
	if (base.endsWith('e') && measure(shorter) > 0 && !isShort(shorter)) base = shorter;
	return base.endsWith('ll') && measure(base) > 1 ? base.slice(0, -1) : base;
}
