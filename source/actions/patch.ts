import {createTwoFilesPatch, FILE_HEADERS_ONLY} from 'diff';
import type {FileChange} from './changes.js';

export const unifiedDiff = ({path, before, after}: FileChange): string =>
	createTwoFilesPatch(
		before === null ? '/dev/null' : `a/${path}`,
		after === null ? '/dev/null' : `b/${path}`,
		before ?? '',
		after ?? '',
		undefined,
		undefined,
		{context: 3, headerOptions: FILE_HEADERS_ONLY},
	);
