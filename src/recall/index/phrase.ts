import { cell } from '../../text/cell.js';
import { lowerBound } from './occurrence.js';
import { postingsIn, slotsIn, type Postings, type TermIndex } from './term-index.js';

/** A term, and how many positions after the phrase's start it stands. */
export interface PhrasePart {
  key: number;
  position: number;
}

/** Where the parts stand in a row. */
export function phrasePostings({ parts }: TermIndex, [first, ...rest]: PhrasePart[]): Postings[] {
  const found: Postings[] = [];
  for (const part of parts) {
    const start = first && postingsIn(part, first.key);
    if (!start) continue;
    let { list } = start;
    for (const { key, position } of rest) {
      const next = list.length > 0 ? postingsIn(part, key) : undefined;
      list = next ? followed(list, next.list, position << 2) : new Int32Array();
    }
    if (list.length > 0)
      found.push(
        rest.length > 0 ? { ...start, list, documents: slotsIn({ ...start, list }).length } : start,
      );
  }
  return found;
}

/** The occurrences in `earlier` that one in `later` follows by `step`. It walks the shorter list. */
function followed(earlier: Int32Array, later: Int32Array, step: number): Int32Array {
  const [short, long, shift] =
    earlier.length < later.length ? [earlier, later, step] : [later, earlier, -step];
  const kept = new Int32Array(short.length);
  let count = 0;
  for (let at = 0; at < short.length; at++) {
    const wanted = cell(short, at) + shift;
    if (long[lowerBound(long, wanted)] !== wanted) continue;
    kept[count] = shift > 0 ? wanted - step : wanted;
    count++;
  }
  return kept.subarray(0, count);
}
