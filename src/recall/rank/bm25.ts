import { cell } from '../../text/cell.js';
import { documentShift } from '../index/occurrence.js';
import type { Postings, TermIndex } from '../index/term-index.js';
import { rarity, type Term } from './term.js';

export interface ScoredTerm extends Term {
  /** How many documents hold it. */
  frequency: number;
  /** What it adds to a passage: its weight, times its rarity among passages. */
  worth: number;
  /** It is too common to look for everywhere, and is left for the shortlist. */
  isDeferred: boolean;
}

export interface Scores {
  /** By slot. */
  scores: Float64Array;
  /** The slots that have a score. */
  scored: number[];
  terms: ScoredTerm[];
}

// BM25's k1 and b.
const saturation = 1.4;
const lengthShare = 0.65;
/** In tenths, by field: the body, the locations, the keywords, the topic. Unoptimised code allocates every fraction. */
export const zoneWeights = [10, 12, 25, 25];
/** In words, or Chinese characters. */
export const passageLength = 24;

/**
 * Scores the slots by BM25, rarest term first. Once it has `wanted` slots, it stops when it has read as many
 * occurrences as a new process can afford: the commoner terms decide little, and a short history has no such terms.
 */
export function scoreAll(index: TermIndex, terms: Term[], wanted: number): Scores {
  const found: Scores = {
    scores: new Float64Array(index.table.line.length),
    scored: [],
    terms: [],
  };
  const counts = new Int32Array(found.scores.length);
  const sized = terms.map((term) => ({
    term,
    size: term.postings.reduce((sum, { list }) => sum + list.length, 0),
  }));
  // Many terms pick out a record without the help of common ones.
  let allowance = Math.max(terms.length > 24 ? 2500 : 6000, index.documents / 2);
  for (const { term, size } of sized.sort((a, b) => a.size - b.size)) {
    allowance -= size;
    const isDeferred = allowance < 0 && found.scored.length >= wanted;
    const holders: number[] = [];
    if (!isDeferred) for (const postings of term.postings) tally(postings, counts, holders);
    const frequency = isDeferred ? estimateFrequency(index, term) : holders.length;
    credit(index, term.weight * rarity(index, frequency), holders, counts, found);
    const worth = term.weight * Math.log(1 + index.totalLength / passageLength / (size + 0.5));
    found.terms.push({ ...term, frequency, worth, isDeferred });
  }
  return found;
}

/** What a document earns for a term that it holds `count` times, weighted by field. */
export function scoreOne(
  index: TermIndex,
  slot: number,
  { weight, frequency }: ScoredTerm,
  count: number,
): number {
  const [most, flat, perLength] = curve(index, weight * rarity(index, frequency));
  return (most * count) / (count + flat + perLength * cell(index.table.length, slot));
}

/** Adds up a term's occurrences by slot, and lists the slots in `holders`. */
function tally({ base, list }: Postings, counts: Int32Array, holders: number[]): void {
  for (let at = 0, end = list.length; at < end; at++) {
    const occurrence = cell(list, at);
    const slot = base + (occurrence >> documentShift);
    const count = cell(counts, slot);
    if (count === 0) holders.push(slot);
    counts[slot] = count + cell(zoneWeights, occurrence & 3);
  }
}

/** Adds a term's share to its holders' scores, and clears their counts. */
function credit(
  index: TermIndex,
  worth: number,
  holders: number[],
  counts: Int32Array,
  { scores, scored }: Scores,
): void {
  const { length } = index.table;
  const [most, flat, perLength] = curve(index, worth);
  for (let at = 0, end = holders.length; at < end; at++) {
    const slot = cell(holders, at);
    const before = cell(scores, slot);
    if (before === 0) scored.push(slot);
    const count = cell(counts, slot);
    scores[slot] = before + (most * count) / (count + flat + perLength * cell(length, slot));
    counts[slot] = 0;
  }
}

/** The parts of BM25's formula that are the same for every document. */
function curve(
  { documents, totalLength }: TermIndex,
  worth: number,
): [most: number, flat: number, perLength: number] {
  const half = 10 * saturation;
  return [
    worth * (saturation + 1),
    half * (1 - lengthShare),
    (half * lengthShare * documents) / totalLength,
  ];
}

/** Exact for a term with one spelling. Several may meet in a document, which then counts for each. */
function estimateFrequency({ documents }: TermIndex, { postings }: Term): number {
  return Math.min(
    documents,
    postings.reduce((sum, each) => sum + each.documents, 0),
  );
}
