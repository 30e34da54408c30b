import type {AppOptions} from '../actions/app-options.js';
import {badInput} from '../core/errors.js';

// TO WIRE: pipeline.ts imports this lazily; point it at ui/open.tsx and delete this file.
export async function openApp(_options: AppOptions): Promise<number> {
	throw badInput('The full-screen app is not wired yet.', 'Pass --plain.');
}
