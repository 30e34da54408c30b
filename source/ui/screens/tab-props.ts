import type {Bindings} from '../keys/bindings.js';

/** `common` holds the keys that work on every tab. */
export type TabProps = {height: number; common: Bindings};
