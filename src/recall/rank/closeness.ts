import { addTo, cell } from '../../text/cell.js';
import {
  documentShift,
  zones,
  lowerBound,
  positionOf,
  segmentCapacity,
} from '../index/occurrence.js';
import { zoneWeights, passageLength, type ScoredTerm } from './bm25.js';

export interface Closeness {
  /** What the document earns for holding the terms together. */
  bonus: number;
  held: HeldTerm[];
}

export interface HeldTerm {
  term: ScoredTerm;
  /** It stands in the topic, the keywords or the locations. */
  isProminent: boolean;
  /** Its occurrences, weighted by field. */
  count: number;
}

// A term met in a document is one number: its position there, then its place in the list of terms.
const termBits = 8;
const termMask = (1 << termBits) - 1;

const passageWeight = 0.45;
const neighbourWeight = 0.9;
/** What two terms earn, by how far one starts from the other. */
const nearness = [0, 1, 1, 0.4];

/** Rewards a document's best passage, and words that are neighbours there as they are in the query. */
export function closenessOf(slot: number, terms: ScoredTerm[]): Closeness {
  const met: number[] = [];
  const held: HeldTerm[] = [];
  terms.forEach((term, place) => {
    let count = 0;
    let isProminent = false;
    for (const { base, list } of term.postings) {
      const document = slot - base;
      if (document < 0 || document >= segmentCapacity) continue;
      for (
        let at = lowerBound(list, document << documentShift);
        (list[at] ?? -1) >> documentShift === document;
        at++
      ) {
        met.push((positionOf(cell(list, at)) << termBits) | place);
        const field = cell(list, at) & 3;
        isProminent ||= field !== zones.body;
        count += cell(zoneWeights, field);
      }
    }
    if (count > 0) held.push({ term, isProminent, count });
  });
  const sorted = new Int32Array(met).sort();
  return {
    bonus: passageWeight * bestWindow(sorted, terms) + neighbourWeight * neighbours(sorted, terms),
    held,
  };
}

function bestWindow(met: Int32Array, terms: ScoredTerm[]): number {
  const inside = new Int32Array(terms.length);
  let best = 0;
  for (let first = 0, last = 0, sum = 0; last < met.length; last++) {
    const entering = cell(met, last);
    for (; (entering >> termBits) - (cell(met, first) >> termBits) > passageLength; first++) {
      const term = cell(met, first) & termMask;
      if (addTo(inside, term, -1) === 1) sum -= terms[term]?.worth ?? 0;
    }
    const term = entering & termMask;
    if (addTo(inside, term, 1) === 0) sum += terms[term]?.worth ?? 0;
    if (sum > best) best = sum;
  }
  return best;
}

/** Each two places of the query count once, by the best terms that stand for them. */
function neighbours(met: Int32Array, terms: ScoredTerm[]): number {
  const counted = new Map<number, number>();
  let sum = 0;
  for (let at = 1; at < met.length; at++) {
    const later = cell(met, at);
    const b = terms[later & termMask];
    if (!b || b.kind === 'character' || b.kind === 'form') continue;
    for (let before = at - 1; before >= 0; before--) {
      const earlier = cell(met, before);
      const gap = (later >> termBits) - (earlier >> termBits);
      if (gap >= nearness.length) break;
      const a = terms[earlier & termMask];
      const own = a?.kind === 'pair' ? 1 : 0;
      if (!a || a.kind === 'character' || a.kind === 'form' || gap <= own) continue;
      const apart = Math.max(b.position - a.position - a.width, a.position - b.position - b.width);
      if (apart < 0 || apart > 1) continue;
      const pair = (Math.min(a.position, b.position) << 16) | Math.max(a.position, b.position);
      const [worth, known] = [
        Math.min(a.worth, b.worth) * (nearness[gap - own] ?? 0),
        counted.get(pair) ?? 0,
      ];
      if (worth <= known) continue;
      counted.set(pair, worth);
      sum += worth - known;
    }
  }
  return sum;
}
