import {capReached} from '../claude/failures.js';
import type {Overview} from './overview.js';

/** Whether a step is blocked by this very cap, which a retry might then meet again. */
export const isStoppedByCap = ({steps}: Overview, capUsd: number): boolean =>
	steps.some(({error}) => error?.includes(capReached(capUsd).message));
