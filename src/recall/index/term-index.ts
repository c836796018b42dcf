import type { HistoryRecord } from '../../history/record.js';
import { cell } from '../../text/cell.js';
import { documentShift, lowerBound } from './occurrence.js';
import type { Segment } from './segment.js';
import type { Table } from './table.js';

export interface TermIndex {
  table: Table;
  parts: PlacedSegment[];
  /** How many documents are still in the file, and their total length. */
  documents: number;
  totalLength: number;
}

/** An index with the history that it was made of. */
export interface ReadableIndex extends TermIndex {
  /** The record that starts at a slot. */
  recordAt(slot: number): HistoryRecord;
  /** All the words of a slot of any kind. */
  textAt(slot: number): string;
}

/** A segment, whose documents have the slots from `base` on. */
export interface PlacedSegment {
  segment: Segment;
  base: number;
  /** Those of its documents that have left the file, in order. */
  gaps: number[];
}

/**
 * A term's sorted occurrences in the segment that starts at slot `base`. Documents that left the file are never among
 * them, or results would depend on the cache's age.
 */
export interface Postings {
  base: number;
  list: Int32Array;
  documents: number;
}

export function postingsOf({ parts }: TermIndex, key: number): Postings[] {
  return parts.flatMap((part) => postingsIn(part, key) ?? []);
}

export function postingsIn(
  { segment, base, gaps }: PlacedSegment,
  key: number,
): Postings | undefined {
  const entry = segment.find(key);
  if (!entry) return undefined;
  const postings = {
    base,
    list: segment.read(entry.start, entry.count),
    documents: entry.documents,
  };
  const live = gaps.length > 0 ? withoutGaps(postings, gaps) : postings;
  return live.documents > 0 ? live : undefined;
}

/** How many documents hold a term. */
export function frequencyOf({ parts }: TermIndex, key: number): number {
  let documents = 0;
  for (const part of parts)
    documents +=
      (part.gaps.length > 0 ? postingsIn(part, key) : part.segment.find(key))?.documents ?? 0;
  return documents;
}

export function slotsHolding(index: TermIndex, key: number): number[] {
  return postingsOf(index, key).flatMap(slotsIn);
}

export function slotsIn({ base, list }: Pick<Postings, 'base' | 'list'>): number[] {
  const slots: number[] = [];
  for (let at = 0, last = -1; at < list.length; at++) {
    const slot = base + (cell(list, at) >> documentShift);
    if (slot !== last) slots.push(slot);
    last = slot;
  }
  return slots;
}

/** Leaps through the two lists in turn, so it is quick when either is short. */
function withoutGaps({ base, list, documents }: Postings, gaps: number[]): Postings {
  let kept: Int32Array | undefined;
  let [read, written] = [0, 0];
  for (let gap = gaps[0]; gap !== undefined;) {
    const start = lowerBound(list, gap << documentShift);
    if (start === list.length) break;
    const document = cell(list, start) >> documentShift;
    if (document === gap) {
      kept ??= new Int32Array(list.length);
      kept.set(list.subarray(read, start), written);
      written += start - read;
      read = lowerBound(list, (gap + 1) * 2 ** documentShift);
      documents--;
    }
    gap = gaps[lowerBound(gaps, Math.max(document, gap + 1))];
  }
  kept?.set(list.subarray(read), written);
  return { base, list: kept?.subarray(0, written + list.length - read) ?? list, documents };
}
