import {useRef} from 'react';
import {follow} from '../text/scrolling.js';

/** The first row of a window that keeps row `index` in view, and stays still while it is. */
export function useFollow(index: number, height: number, total: number): number {
	const first = useRef(0);
	first.current = follow(first.current, index, height, total);
	return first.current;
}
