/** Text whose width is its length: Latin letters, punctuation, and every mark that the app itself draws. */
export const ONE_CELL_EACH = /^[ -~¡-¬®-ɏ‐-‧›←-↓─-□○✔✖⠀-⣿]*$/;

/** Without one of these, every code point is a whole character, and the slow segmenter isn't needed. */
export const JOINS =
	/[\p{M}\p{RI}\p{EMod}\u0600-\u0605\u06DD\u070F\u0890\u0891\u08E2\u0D4E\u0E33\u0EB3\u1100-\u11FF\uFF9E\uFF9F\r]|\u200C|\u200D/u;
