import {createHash} from 'node:crypto';

export const sha256 = (data: string | Uint8Array): string => createHash('sha256').update(data).digest('hex');

/** A short, stable name for any JSON value. */
export const digest = (value: unknown, length = 16): string => sha256(JSON.stringify(value)).slice(0, length);
