import { cell } from '../cell.js';
import { tokenise } from './tokenise.js';

/**
 * The keys of a text's distinct words, in ascending order. Numbers take a fraction of the memory that
 * strings would, which matters when a whole history is compared.
 */
export type WordSet = Int32Array;

/** The stems of a text's words, and its pairs of Chinese characters. Case, width and stop words do not count. */
export function wordSet(text: string): WordSet {
  const keys: number[] = [];
  let pairedAt = -1;
  tokenise(text, (key, position, kind) => {
    if (kind === 'pair') {
      // A character counts by itself only if no pair holds it, and it is visited just before its pair.
      if (position !== pairedAt) keys.pop();
      pairedAt = position + 1;
    }
    const isUnpaired = kind === 'character' && position !== pairedAt;
    if (kind === 'word' || kind === 'pair' || isUnpaired) keys.push(key);
  });
  const sorted = new Int32Array(keys).sort();
  return sorted.filter((key, at) => at === 0 || key !== sorted[at - 1]);
}

/** Dice's coefficient: 0 for nothing in common, 1 for the same words. */
export function similarity(a: WordSet, b: WordSet): number {
  return (2 * countShared(a, b)) / (a.length + b.length || 1);
}

/** The share of `part`'s words that `whole` has too. */
export function coverage(part: WordSet, whole: WordSet): number {
  return countShared(part, whole) / (part.length || 1);
}

function countShared(a: WordSet, b: WordSet): number {
  let shared = 0;
  let inB = 0;
  for (const key of a) {
    while (inB < b.length && cell(b, inB) < key) inB++;
    if (b[inB] === key) shared++;
  }
  return shared;
}
