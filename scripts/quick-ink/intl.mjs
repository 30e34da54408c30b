// Takes the place of Intl in Ink and its text libraries, which segment every row of every frame twice.
import {JOINS} from '../../source/ui/text/simple-text.ts';

let real;

function segmentFully(text) {
	real ??= new Intl.Segmenter();
	return real.segment(text);
}

export class Segmenter {
	segment(text) {
		if (JOINS.test(text)) return segmentFully(text);
		const segments = [];
		let index = 0;
		for (const segment of text) {
			segments.push({segment, index});
			index += segment.length;
		}
		return Object.assign(segments, {containing: offset => segmentFully(text).containing(offset)});
	}
}
