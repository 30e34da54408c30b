import {setFlagsFromString} from 'node:v8';

/**
 * Each frame leaves megabytes of Ink's cells behind, and V8 would let them grow to four times what is alive.
 * Returns the function that puts V8's defaults back, without which the code cache saved on exit is refused.
 */
export function keepHeapSmall(): () => void {
	setFlagsFromString('--heap-growing-percent=30 --semi-space-growth-factor=1');
	return () => setFlagsFromString('--heap-growing-percent=0 --semi-space-growth-factor=2');
}
