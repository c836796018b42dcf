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
  const hashes = items.map(wordsOf);
  // A short list gets small tables.
  const range = Math.min(hashRange, 64 * hashes.reduce((total, { length }) => total + length, 1));
  const sets = range < hashRange ? hashes.map((words) => words.map((word) => word % range)) : hashes;
  const counts = new Int32Array(range);
  for (const words of sets) for (const word of words) counts[word] = (counts[word] as number) + 1;
  // The 20 keeps a word that two records share from looking common in a history of five.
  const weights = Float32Array.from({ length: items.length + 1 }, (_, count) =>
    Math.log(1 + (items.length + 20) / (count || 1)),
  );
  const weigh = (word: number): number => weights[counts[word] as number] as number;
  const totals = sets.map((words) => words.reduce((total, word) => total + weigh(word), 0));

  // Both hold positions counted from 1, so that 0 is "none".
  const holders = new Int32Array(range * holdersKept);
  const marks = new Int32Array(range);
  const pairs: Pair<T>[] = [];
  for (const [index, words] of sets.entries()) {
    const candidates = new Set<number>();
    for (const word of rarest(words, counts, marks))
      for (let slot = 0; slot < holdersKept; slot++) candidates.add((holders[word * holdersKept + slot] as number) - 1);
    candidates.delete(-1);
    for (const word of words) {
      marks[word] = index + 1;
      for (let slot = (word + 1) * holdersKept - 1; slot > word * holdersKept; slot--)
        holders[slot] = holders[slot - 1] as number;
      holders[word * holdersKept] = index + 1;
    }

    let best: Pair<T> | undefined;
    for (const other of candidates) {
      let shared = 0;
      for (const word of sets[other] as Int32Array) if (marks[word] === index + 1) shared += weigh(word);
      const similarity = (2 * shared) / ((totals[index] as number) + (totals[other] as number));
      if (similarity > (best?.similarity ?? 0))
        best = { earlier: items[other] as T, later: items[index] as T, similarity };
    }
    if (best) pairs.push(best);
  }
  return pairs;
}

/** The rarest of those words that an earlier item has. */
function rarest(words: Int32Array, counts: Int32Array, marks: Int32Array): number[] {
  const chosen: number[] = [];
  for (const word of words) {
    if (marks[word] === 0) continue;
    let at = chosen.length;
    while (at > 0 && (counts[chosen[at - 1] as number] as number) > (counts[word] as number)) at--;
    if (at === rareWords) continue;
    chosen.splice(at, 0, word);
    if (chosen.length > rareWords) chosen.pop();
  }
  return chosen;
}
