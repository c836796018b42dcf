import { headingKey, parseHeading, recordId } from '../../history/heading.js';
import { longId } from '../../history/ids.js';
import type { HistoryRecord } from '../../history/record.js';
import { cell } from '../../text/cell.js';
import { citedKey } from './path-keys.js';
import { flags, hasFlag, headSlot, idNumber, newestFirst } from './table.js';
import { type ReadableIndex, slotsHolding } from './term-index.js';

const mostCiting = 30;

/** The records that have a short id, in file order. */
export function slotsWithId({ table }: ReadableIndex, id: string): number[] {
  const wanted = idNumber(id);
  const slots: number[] = [];
  for (let slot = table.id.indexOf(wanted); slot >= 0; slot = table.id.indexOf(wanted, slot + 1)) {
    const isRecord = !hasFlag(table, slot, flags.knowledge | flags.other | flags.continued);
    if (table.line[slot] && isRecord) slots.push(slot);
  }
  return slots.sort((a, b) => cell(table.line, a) - cell(table.line, b));
}

/** The record that a link names. */
export function slotHeaded(index: ReadableIndex, link: string): number | undefined {
  const heading = parseHeading(link);
  const key = headingKey(heading);
  return slotsWithId(index, recordId(heading)).find(
    (slot) => headingKey(index.recordAt(slot)) === key,
  );
}

/** The records that reversed the one at a slot. */
export function successorSlots(index: ReadableIndex, slot: number): number[] {
  if (!hasFlag(index.table, slot, flags.superseded)) return [];
  const { links } = index.recordAt(headSlot(index.table, slot));
  return links.supersededBy.flatMap((link) => slotHeaded(index, link) ?? []);
}

/** The record that a slot is part of, with the id to print for it. */
export function printedRecord(index: ReadableIndex, slot: number): HistoryRecord {
  const head = headSlot(index.table, slot);
  const record = index.recordAt(head);
  // A migrated log may repeat one heading thousands of times, and a few of them tell enough.
  const collides = slotsWithId(index, record.id)
    .slice(0, 8)
    .some((other) => other !== head && index.recordAt(other).heading !== record.heading);
  return collides ? { ...record, id: longId(record.id, record.heading) } : record;
}

/** Whether the record that a knowledge item cites has been reversed. `id` is that of `source`. */
export function isSuperseded(index: ReadableIndex, source: string, id: string): boolean {
  const isFlagged = (slot: number | undefined): boolean =>
    slot !== undefined && hasFlag(index.table, slot, flags.superseded);
  // Few are, so the id nearly always settles it without reading a record.
  return slotsWithId(index, id).some(isFlagged) && isFlagged(slotHeaded(index, source));
}

/** What names one of these paths: knowledge items, and the newest records that still stand. */
export function slotsCiting(
  index: ReadableIndex,
  paths: string[],
): { items: number[]; records: number[] } {
  const { table } = index;
  const slots = paths.flatMap((path) => slotsHolding(index, citedKey(path)));
  const newest = slots
    .filter((slot) => !hasFlag(table, slot, flags.knowledge | flags.other | flags.superseded))
    .sort(newestFirst(table))
    .slice(0, mostCiting);
  return {
    items: slots.filter((slot) => hasFlag(table, slot, flags.knowledge)),
    records: [...new Set(newest.map((slot) => headSlot(table, slot)))],
  };
}

/** Whether a slot holds text outside the records and the knowledge. */
export function isOtherText({ table }: ReadableIndex, slot: number): boolean {
  return hasFlag(table, slot, flags.other);
}

/** Whether a slot holds a later stretch of a very long record. */
export function isContinuation({ table }: ReadableIndex, slot: number): boolean {
  return hasFlag(table, slot, flags.continued);
}

/** Whether a record is so long that it goes on in other slots. */
export function isSplit({ table }: ReadableIndex, slot: number): boolean {
  const line = cell(table.line, slot);
  return table.line.indexOf(line) !== table.line.lastIndexOf(line);
}
