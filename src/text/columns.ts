/** A terminal gives a Chinese character two cells. */
const wideCharacter = /[\u2e80-\ud7a3\uff00-\uff60]/g;

/** Rows of cells as lines, with every column but the last padded to one width. */
export function columns(rows: string[][]): string {
  const widthOf = (cell = ''): number => cell.replace(wideCharacter, '  ').length;
  const widths = (rows[0] ?? []).map((_cell, index) =>
    Math.max(...rows.map((row) => widthOf(row[index]))),
  );
  const pad = (cell: string, index: number): string =>
    cell + ' '.repeat((widths[index] ?? 0) - widthOf(cell));
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
