const ALPHABETS = ['abcdefghijklmnopqrstuvwxyz', 'абвгдежзиклмнопрстуфхцчшщъыьэюяіє', 'αβγδεζηθικλμνξοπρστυφχψω'];

/** Every spelling one slip away: a letter dropped, added, changed or swapped. None for a short word or a number. */
export function respellings(word: string): string[] {
	if (!/^\p{L}{4,30}$/u.test(word)) return [];
	const alphabet = ALPHABETS.find(letters => letters.includes(word.charAt(0))) ?? word;
	const spellings: string[] = [];
	for (let place = 0; place <= word.length; place++) {
		const head = word.slice(0, place);
		const tail = word.slice(place);
		spellings.push(head + tail.slice(1), head + tail.charAt(1) + tail.charAt(0) + tail.slice(2));
		for (const letter of alphabet) spellings.push(head + letter + tail, head + letter + tail.slice(1));
	}
	return spellings;
}
