import { addTo, cell } from '../cell.js';
import { KeyNumbers } from './key-numbers.js';
import type { WordSet } from './word-set.js';

export interface Pair<T> {
  earlier: T;
  later: T;
  /** From 0 to 1: the share of their words that they have in common, rare words counting most. */
  similarity: number;
}

/** An item with its words, which are numbered from 0 so that they can index arrays. */
interface Numbered<T> {
  item: T;
  words: Int32Array;
}

const rareWordsFollowed = 8;
const holdersKept = 3;
/** Keeps a word that two items share from looking common in a list of five. */
const imaginedItems = 20;

/**
 * Pairs each item with the most similar one before it, among those that `mayPair` allows. It looks only
 * at the latest few holders of the item's rarest words, so the work for one item is bounded however
 * large or repetitive the list is.
 */
export function nearest<T>(
  items: T[],
  wordsOf: (item: T) => WordSet,
  mayPair: (earlier: T, later: T) => boolean = () => true,
): Pair<T>[] {
  const numbers = new KeyNumbers();
  const numbered = items.map((item) => ({
    item,
    words: wordsOf(item).map((key) => numbers.numberOf(key)),
  }));
  const weights = weighWords(numbered, numbers.keys.length);
  const holders = new LatestHolders(weights.length);
  /** The weights of the current item's words, and 0 for all others. */
  const own = new Float64Array(weights.length);
  const totals = numbered.map(({ words }) => sumOf(words, weights));
  const pairs: Pair<T>[] = [];

  for (const [index, { item, words }] of numbered.entries()) {
    for (const word of words) own[word] = cell(weights, word);
    let best: Pair<T> | undefined;
    for (const candidate of holders.ofAny(rarestHeld(words, weights, holders))) {
      const other = numbered[candidate] as Numbered<T>;
      const total = cell(totals, index) + cell(totals, candidate);
      const similarity = (2 * sumOf(other.words, own)) / total;
      if ((!best || similarity > best.similarity) && mayPair(other.item, item))
        best = { earlier: other.item, later: item, similarity };
    }
    if (best) pairs.push(best);
    for (const word of words) {
      holders.add(word, index);
      own[word] = 0;
    }
  }
  return pairs;
}

/** For each word, the latest few items that hold it. */
class LatestHolders {
  private readonly cells: Int32Array;

  constructor(words: number) {
    this.cells = new Int32Array(words * holdersKept).fill(-1);
  }

  add(word: number, item: number): void {
    const first = word * holdersKept;
    for (let at = first + holdersKept - 1; at > first; at--)
      this.cells[at] = cell(this.cells, at - 1);
    this.cells[first] = item;
  }

  has(word: number): boolean {
    return cell(this.cells, word * holdersKept) >= 0;
  }

  ofAny(words: number[]): Set<number> {
    const items = new Set<number>();
    for (const word of words)
      for (let at = 0; at < holdersKept; at++) items.add(cell(this.cells, word * holdersKept + at));
    items.delete(-1);
    return items;
  }
}

/** Rare words weigh most. */
function weighWords(items: Numbered<unknown>[], words: number): Float64Array {
  const counts = new Float64Array(words);
  for (const item of items) for (const word of item.words) addTo(counts, word, 1);
  return counts.map((count) => Math.log(1 + (items.length + imaginedItems) / count));
}

/** The rarest of the words that an earlier item has too. */
function rarestHeld(words: Int32Array, weights: Float64Array, holders: LatestHolders): number[] {
  const rarest: number[] = [];
  for (const word of words) {
    let at = rarest.length;
    while (at > 0 && cell(weights, cell(rarest, at - 1)) < cell(weights, word)) at--;
    if (at === rareWordsFollowed || !holders.has(word)) continue;
    rarest.splice(at, 0, word);
    if (rarest.length > rareWordsFollowed) rarest.pop();
  }
  return rarest;
}

function sumOf(words: Int32Array, weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < words.length; at++) sum += cell(weights, cell(words, at));
  return sum;
}
