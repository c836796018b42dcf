import { documentShift } from './occurrence.js';
import type { Segment } from './segment.js';
import type { Table } from './table.js';

export interface TermIndex {
  table: Table;
  parts: Part[];
  /** How many documents are still in the file, and their total length. */
  documents: number;
  totalLength: number;
}

/** A segment, whose documents have the slots from `base` on. */
export interface Part {
  segment: Segment;
  base: number;
  /** Whether some of them have left the file. */
  hasGaps: boolean;
}

/** Sorted occurrences in the segment that starts at slot `base`. */
export interface Postings {
  base: number;
  list: Int32Array;
}

export function postingsOf({ parts }: TermIndex, key: number): Postings[] {
  const found: Postings[] = [];
  for (const { segment, base } of parts) {
    const entry = segment.find(key);
    if (entry) found.push({ base, list: segment.read(entry.start, entry.count) });
  }
  return found;
}

/** How many documents hold a term. Those that left the file never count, or results would depend on the cache's age. */
export function frequencyOf({ parts, table }: TermIndex, key: number): number {
  let documents = 0;
  for (const { segment, base, hasGaps } of parts) {
    const entry = segment.find(key);
    if (!entry) continue;
    documents += hasGaps
      ? slotsIn(table, { base, list: segment.read(entry.start, entry.count) }).length
      : entry.documents;
  }
  return documents;
}

export function slotsHolding(index: TermIndex, key: number): number[] {
  return postingsOf(index, key).flatMap((postings) => slotsIn(index.table, postings));
}

function slotsIn({ line }: Table, { base, list }: Postings): number[] {
  const slots: number[] = [];
  for (let at = 0, last = -1; at < list.length; at++) {
    const slot = base + ((list[at] ?? 0) >> documentShift);
    if (slot !== last && line[slot]) slots.push(slot);
    last = slot;
  }
  return slots;
}
