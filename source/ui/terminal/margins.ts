// Ink redraws by counting rows, so one row that the terminal wraps would displace every later frame.

/**
 * Ink starts its frame wherever the cursor is, so that goes to the margin. And terminals disagree
 * about the width of joined emoji, so a row that turns out too long is cut.
 */
export const stopWrapping = (): boolean => process.stdout.write('\r\u001B[?7l');

export const resumeWrapping = (): boolean => process.stdout.write('\u001B[?7h');
