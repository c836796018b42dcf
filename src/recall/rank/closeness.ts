import { documentShift, lowerBound, positionOf, segmentCapacity } from '../index/occurrence.js';
import type { ScoredTerm } from './bm25.js';
import { T } from './tune.js';

export interface Closeness {
  /** What the document earns for holding the terms together. */
  bonus: number;
  /** The terms that it holds. */
  held: ScoredTerm[];
}

const termBits = 8;

/** Rewards a document's best passage, and words that are neighbours there as they are in the query. */
export function closenessOf(slot: number, terms: ScoredTerm[]): Closeness {
  const met: number[] = [];
  const held = terms.filter(({ postings }, term) => {
    const before = met.length;
    for (const { base, list } of postings) {
      const document = slot - base;
      if (document < 0 || document >= segmentCapacity) continue;
      for (let at = lowerBound(list, document << documentShift); (list[at] ?? -1) >> documentShift === document; at++)
        met.push((positionOf(list[at] ?? 0) << termBits) | term);
    }
    return met.length > before;
  });
  const sorted = Int32Array.from(met).sort();
  return { bonus: T.passage * bestWindow(sorted, terms) + T.near * neighbours(sorted, terms), held };
}

function bestWindow(met: Int32Array, terms: ScoredTerm[]): number {
  const inside = new Int32Array(terms.length);
  let best = 0;
  for (let first = 0, last = 0, sum = 0; last < met.length; last++) {
    const entering = met[last] ?? 0;
    for (; (entering >> termBits) - ((met[first] ?? 0) >> termBits) > T.window; first++) {
      const term = (met[first] ?? 0) & 255;
      if ((inside[term] = (inside[term] ?? 0) - 1) === 0) sum -= terms[term]?.worth ?? 0;
    }
    const term = entering & 255;
    if ((inside[term] = (inside[term] ?? 0) + 1) === 1) sum += terms[term]?.worth ?? 0;
    if (sum > best) best = sum;
  }
  return best;
}

function neighbours(met: Int32Array, terms: ScoredTerm[]): number {
  const counted = new Set<number>();
  let sum = 0;
  for (let at = 1; at < met.length; at++) {
    const later = met[at] ?? 0;
    const b = terms[later & 255];
    if (!b || b.kind === 'character' || b.kind === 'form') continue;
    for (let before = at - 1; before >= 0; before--) {
      const earlier = met[before] ?? 0;
      const gap = (later >> termBits) - (earlier >> termBits);
      if (gap > 3) break;
      const a = terms[earlier & 255];
      if (!a || a.kind === 'character' || a.kind === 'form' || gap < a.width) continue;
      const apart = Math.max(b.position - a.position - a.width, a.position - b.position - b.width);
      const pair = (Math.min(a.position, b.position) << 16) | Math.max(a.position, b.position);
      if (apart < 0 || apart > 1 || counted.has(pair)) continue;
      counted.add(pair);
      sum += Math.min(a.worth, b.worth);
    }
  }
  return sum;
}
