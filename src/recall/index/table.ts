import { hostNames, type HostName } from '../../history/format.js';
import { cell } from '../../text/cell.js';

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
] as const;

/**
 * What ranking knows of each document without reading it, a column at a time. A document's row is its slot.
 * - `line`: where it starts, or 0 once it has left the file
 * - `start`, `size`, `print`: where to read it, and a fingerprint of what should be there
 * - `length`: in words and Chinese characters
 * - `day`: such as 20260308, or 0
 * - `minute`: such as 11405 for 14:05, or 0
 * - `id`: its record's short id, which another record may share
 */
export type Table = Record<(typeof columns)[number], Int32Array>;

export const flags = {
  knowledge: 1,
  other: 2,
  continued: 4,
  unfinished: 8,
  superseded: 16,
} as const;

/** The hosts take the bits above the other flags. */
export function hostFlag(host: HostName): number {
  return 256 << hostNames.indexOf(host);
}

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
  return (cell(table.flags, slot) & flag) !== 0;
}

/** Orders slots newest first. That is the file's order, except within a minute. */
export function newestFirst({ day, minute, line, start }: Table): (a: number, b: number) => number {
  return (a, b) =>
    cell(day, b) - cell(day, a) ||
    cell(minute, b) - cell(minute, a) ||
    (cell(line, a) - cell(line, b)) * (minute[a] ? -1 : 1) ||
    cell(start, a) - cell(start, b);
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

/** An id, short or long, as the `id` column holds it. */
export function idNumber(id: string): number {
  return parseInt(id.slice(0, 8), 16) | 0;
}
