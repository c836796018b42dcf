import { hashRange } from './word-hashes.js';

export interface Pair<T> {
  earlier: T;
  later: T;
  /** From 0 to 1: the share of their words that they have in common, rare words counting most. */
  similarity: number;
}

const rareWords = 8;
const holdersKept = 3;

/**
 * Pairs each item with the most similar one before it. It looks only at the latest few holders of its rarest words, so
 * the work for one item is bounded however large or repetitive the list is.
 */
export function nearest<T>(items: T[], wordsOf: (item: T) => Int32Array): Pair<T>[] {
  const { sets, weights } = weighWords(items.map(wordsOf));
  const totals = sets.map((words) => sumOf(words, weights));
  // Positions counted from 1, so that 0 is "none".
  const holders = new Int32Array(weights.length * holdersKept);
  /** The weights of the current item's words, and 0 for all others. */
  const own = new Float32Array(weights.length);
  const pairs: Pair<T>[] = [];

  for (const [index, words] of sets.entries()) {
    const candidates = latestHolders(words, weights, holders);
    for (const word of words) own[word] = weights[word] as number;
    let best: Pair<T> | undefined;
    for (const other of candidates) {
      const similarity =
        (2 * sumOf(sets[other] as Int32Array, own)) /
        ((totals[index] as number) + (totals[other] as number));
      if (similarity > (best?.similarity ?? 0))
        best = { earlier: items[other] as T, later: items[index] as T, similarity };
    }
    if (best) pairs.push(best);
    for (const word of words) {
      const first = word * holdersKept;
      for (let slot = first + holdersKept - 1; slot > first; slot--)
        holders[slot] = holders[slot - 1] as number;
      holders[first] = index + 1;
      own[word] = 0;
    }
  }
  return pairs;
}

/** Numbers the words from 0 as they appear, which keeps the common ones together in memory. Rare ones weigh most. */
function weighWords(hashes: Int32Array[]): { sets: Int32Array[]; weights: Float32Array } {
  const numbers = new Int32Array(hashRange);
  const counts: number[] = [];
  const sets = hashes.map((words) => words.slice());
  for (const words of sets) {
    for (let at = 0; at < words.length; at++) {
      const word = (words[at] = (numbers[words[at] as number] ||= counts.push(0)) - 1);
      counts[word] = (counts[word] as number) + 1;
    }
  }
  // The 20 keeps a word that two records share from looking common in a history of five.
  return {
    sets,
    weights: Float32Array.from(counts.map((count) => Math.log(1 + (sets.length + 20) / count))),
  };
}

/** The latest holders of the rarest of those words that an earlier item has. */
function latestHolders(words: Int32Array, weights: Float32Array, holders: Int32Array): Set<number> {
  const rarest: number[] = [];
  for (const word of words) {
    let at = rarest.length;
    while (at > 0 && (weights[rarest[at - 1] as number] as number) < (weights[word] as number))
      at--;
    if (at === rareWords || holders[word * holdersKept] === 0) continue;
    for (let slot = Math.min(rarest.length, rareWords - 1); slot > at; slot--)
      rarest[slot] = rarest[slot - 1] as number;
    rarest[at] = word;
  }
  const found = new Set<number>();
  for (const word of rarest)
    for (let slot = 0; slot < holdersKept; slot++)
      found.add((holders[word * holdersKept + slot] as number) - 1);
  found.delete(-1);
  return found;
}

function sumOf(words: Int32Array, weights: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += weights[words[at] as number] as number;
  return sum;
}
