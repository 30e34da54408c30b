import {type Context, use} from 'react';

/** A context that has no sensible default. */
export function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('A screen was rendered outside the app.');
	return value;
}
