import { cell } from '../../text/cell.js';
import { bucketOf } from '../../text/words/keys.js';

/** Reads part of a segment, from memory or from a file. Both arguments count 32-bit cells. */
export type ReadCells = (start: number, count: number) => Int32Array;

export interface TermEntry {
  /** How many documents hold the term. */
  documents: number;
  start: number;
  count: number;
}

/**
 * The terms of some documents, never changed once built. Its cells are: a header, the bounds of each hash bucket,
 * the buckets' entries (key, documents, start, count), every term's sorted occurrences, and a list of the words.
 */
export interface Segment {
  find(key: number): TermEntry | undefined;
  read: ReadCells;
  /** The Latin words, each between line breaks, for mending typos. */
  words(): string;
}

export const headerCells = 3;
export const entryCells = 4;

export function openSegment(read: ReadCells): Segment {
  const [bits = 1, wordsStart = 0, wordsCount = 0] = read(0, headerCells);
  const bounds = read(headerCells, (1 << bits) + 1);
  let words: string | undefined;
  return {
    read,
    words() {
      words ??= new TextDecoder().decode(read(wordsStart, wordsCount));
      return words;
    },
    find(key) {
      const bucket = bucketOf(key, bits);
      const first = cell(bounds, bucket);
      const entries = read(first, cell(bounds, bucket + 1) - first);
      let at = entries.indexOf(key);
      while (at > 0 && at % entryCells !== 0) at = entries.indexOf(key, at + 1);
      if (at < 0) return undefined;
      return {
        documents: cell(entries, at + 1),
        start: cell(entries, at + 2),
        count: cell(entries, at + 3),
      };
    },
  };
}

export function cellsIn(cells: Int32Array): ReadCells {
  return (start, count) => cells.subarray(start, start + count);
}
