import { documentShift } from '../index/occurrence.js';
import type { Postings, TermIndex } from '../index/term-index.js';
import { rarity, type Term } from './term.js';

export interface ScoredTerm extends Term {
  /** How many documents hold it. */
  frequency: number;
  /** What it adds to a passage: its weight, times its rarity among passages. */
  worth: number;
}

// BM25's k1 and b.
const saturation = 1.4;
const lengthShare = 0.65;
/** By field: the body, the locations, the keywords, the topic. */
const fieldWeights = [1, 1.2, 2.5, 2.5];
/** In words, or Chinese characters. */
export const passageLength = 24;

/** Scores every slot by BM25. A word counts more in the topic, the keywords and the locations. */
export function scoreAll(index: TermIndex, terms: Term[]): { scores: Float64Array; terms: ScoredTerm[] } {
  const { line, length } = index.table;
  const scores = new Float64Array(line.length);
  const counts = new Float32Array(line.length);
  const holders = new Int32Array(line.length);
  const perLength = (saturation * lengthShare * index.documents) / index.totalLength;
  const scored = terms.map((term) => {
    let frequency = 0;
    for (const postings of term.postings) frequency = tally(postings, line, counts, holders, frequency);
    const occurrences = credit(
      holders.subarray(0, frequency),
      counts,
      length,
      perLength,
      term.weight * rarity(index, frequency),
      scores,
    );
    return {
      ...term,
      frequency,
      worth: term.weight * Math.log(1 + index.totalLength / passageLength / (occurrences + 0.5)),
    };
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

/** Adds a term's share to its holders' scores, clears their counts, and returns the sum of those. */
function credit(
  holders: Int32Array,
  counts: Float32Array,
  length: Int32Array,
  perLength: number,
  worth: number,
  scores: Float64Array,
): number {
  let total = 0;
  for (let at = 0; at < holders.length; at++) {
    const slot = holders[at] ?? 0;
    const count = counts[slot] ?? 0;
    counts[slot] = 0;
    total += count;
    scores[slot] =
      (scores[slot] ?? 0) +
      (worth * count * (saturation + 1)) / (count + saturation * (1 - lengthShare) + perLength * (length[slot] ?? 0));
  }
  return total;
}
