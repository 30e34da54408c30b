/** Lines with their cells padded into columns. Only the last cell may hold a user's text, whose width we don't know. */
export function columns(rows: readonly (readonly string[])[], indent = ''): string[] {
	const width = (column: number): number => rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
	const widths = (rows[0] ?? []).map((_, column) => width(column));
	return rows.map(row =>
		(
			indent + row.map((cell, column) => cell.padEnd(column < row.length - 1 ? (widths[column] ?? 0) : 0)).join('  ')
		).trimEnd(),
	);
}

export const indented = (lines: readonly string[], indent = '  '): string[] =>
	lines.flatMap(line => line.split('\n')).map(line => indent + line);

/** A titled group of lines after a blank one, or nothing when it has none. */
export const group = (title: string, lines: readonly string[]): string[] =>
	lines.length > 0 ? ['', title, ...indented(lines)] : [];
