export const columns = [
  'line',
  'start',
  'size',
  'print',
  'length',
  'day',
  'minute',
  'flags',
  'id',
  'successor',
] as const;

/**
 * What ranking knows of each document without reading it, a column at a time. A document's row is its slot.
 * - `line`: where it starts, or 0 once it has left the file
 * - `start`, `size`, `print`: where to read it, and a fingerprint of what should be there
 * - `length`: in words and Chinese characters
 * - `day`: such as 20260308, or 0
 * - `minute`: such as 11405 for 14:05, or 0
 * - `id`, `successor`: its record's id, and that of the record that reversed it
 */
export type Table = Record<(typeof columns)[number], Int32Array>;

export const flags = {
  knowledge: 1,
  other: 2,
  continued: 4,
  unfinished: 8,
  Codex: 16,
  'Claude Code': 32,
} as const;

/** A table over `cells`, which holds one column after another. */
export function tableOver(cells: Int32Array): Table {
  const rows = cells.length / columns.length;
  return Object.fromEntries(
    columns.map((name, at) => [name, cells.subarray(at * rows, (at + 1) * rows)]),
  ) as Table;
}

export function emptyTable(rows: number): Table {
  return tableOver(new Int32Array(rows * columns.length));
}

export function hasFlag(table: Table, slot: number, flag: number): boolean {
  return ((table.flags[slot] ?? 0) & flag) !== 0;
}

/** Orders slots newest first. That is the file's order, except within a minute. */
export function newestFirst({ day, minute, line, start }: Table): (a: number, b: number) => number {
  return (a, b) =>
    (day[b] ?? 0) - (day[a] ?? 0) ||
    (minute[b] ?? 0) - (minute[a] ?? 0) ||
    ((line[a] ?? 0) - (line[b] ?? 0)) * (minute[a] ? -1 : 1) ||
    (start[a] ?? 0) - (start[b] ?? 0);
}

export function dayNumber(date: string): number {
  return Number(date.replaceAll('-', ''));
}

/** The slot that holds the heading of a record which takes several. */
export function headSlot(table: Table, slot: number): number {
  if (!hasFlag(table, slot, flags.continued)) return slot;
  const head = table.line.findIndex(
    (line, at) => line === table.line[slot] && !hasFlag(table, at, flags.continued),
  );
  // An index that ran out of time may lack it.
  return head < 0 ? slot : head;
}
