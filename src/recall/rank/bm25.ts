import { documentShift } from '../index/occurrence.js';
import type { Postings, TermIndex } from '../index/term-index.js';
import { rarity, type Term } from './terms.js';
import { T } from './tune.js';

export interface ScoredTerm extends Term {
  /** Its weight times its rarity. */
  worth: number;
}

/** Scores every slot by BM25. A word counts more in the topic, the keywords and the locations. */
export function scoreAll(index: TermIndex, terms: Term[]): { scores: Float64Array; terms: ScoredTerm[] } {
  const { line, length } = index.table;
  const scores = new Float64Array(line.length);
  const counts = new Float32Array(line.length);
  const holders = new Int32Array(line.length);
  const perLength = (T.k1 * T.b * index.documents) / index.totalLength;
  const scored = terms.map((term) => {
    let frequency = 0;
    for (const postings of term.postings) frequency = tally(postings, line, counts, holders, frequency);
    const worth = term.weight * rarity(index, frequency);
    credit(holders.subarray(0, frequency), counts, length, perLength, worth, scores);
    return { ...term, worth };
  });
  return { scores, terms: scored };
}

/** Adds up a term's occurrences by slot, lists the slots in `holders`, and returns how many it now lists. */
function tally(
  { base, list }: Postings,
  line: Int32Array,
  counts: Float32Array,
  holders: Int32Array,
  listed: number,
): number {
  const fieldWeights = [1, T.location, T.keyword, T.topic];
  for (let at = 0; at < list.length; at++) {
    const occurrence = list[at] ?? 0;
    const slot = base + (occurrence >> documentShift);
    const count = counts[slot] ?? 0;
    if (count === 0) {
      if (line[slot] === 0) continue;
      holders[listed++] = slot;
    }
    counts[slot] = count + (fieldWeights[occurrence & 3] ?? 0);
  }
  return listed;
}

function credit(
  holders: Int32Array,
  counts: Float32Array,
  length: Int32Array,
  perLength: number,
  worth: number,
  scores: Float64Array,
): void {
  for (let at = 0; at < holders.length; at++) {
    const slot = holders[at] ?? 0;
    const count = counts[slot] ?? 0;
    counts[slot] = 0;
    scores[slot] =
      (scores[slot] ?? 0) + (worth * count * (T.k1 + 1)) / (count + T.k1 * (1 - T.b) + perLength * (length[slot] ?? 0));
  }
}
