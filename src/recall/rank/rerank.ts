import { cell } from '../../text/cell.js';
import { newestFirst } from '../index/table.js';
import type { TermIndex } from '../index/term-index.js';
import { scoreOne, type ScoredTerm } from './bm25.js';
import { closenessOf, type HeldTerm } from './closeness.js';
import type { Query } from './query.js';
import { strengthTest } from './strength.js';

export interface Match {
  slot: number;
  score: number;
  strong: boolean;
  /** It holds at least half of what the query is about. */
  isWhole?: boolean;
}

/** How many of the best by BM25 get a closer look. It is fixed, so that a larger limit only adds to the list. */
export const shortlist = 24;
/** When the query asks what holds now. */
const newestBonus = 0.5;
const breadthPower = 0.2;

/** Orders the best slots again by what BM25 cannot see: closeness, how much of the query they hold, and age. */
export function reranked(
  index: TermIndex,
  query: Query,
  terms: ScoredTerm[],
  slots: number[],
  scores: Float64Array,
  fit: ((slot: number) => number) | undefined,
): Match[] {
  if (slots.length === 0) return [];
  const isStrong = strengthTest(index, query, terms);
  const byAge = newestFirst(index.table);
  const oldestFirst = slots.slice(0, shortlist).sort(byAge).reverse();
  return slots
    .flatMap((slot, place) => {
      const score = cell(scores, slot);
      const { bonus, held } = closenessOf(slot, terms);
      if (fit?.(slot) !== 1 && isStray(query, held)) return [];
      if (place >= shortlist) return { slot, score, strong: false };
      const deferred = held.reduce(
        (sum, { term, count }) => sum + (term.isDeferred ? scoreOne(index, slot, term, count) : 0),
        0,
      );
      const newness = query.wantsCurrent
        ? (newestBonus * oldestFirst.indexOf(slot)) / oldestFirst.length
        : 0;
      return {
        slot,
        score: (score + deferred + bonus) * (1 + placesHeld(held)) ** breadthPower * (1 + newness),
        strong: isStrong(held),
        isWhole: 2 * placesHeld(held) >= query.places.size / query.alternatives,
      };
    })
    .sort((a, b) => b.score - a.score || byAge(a.slot, b.slot));
}

/** Whether all that matched is words of asking, or a character or two out of longer words, as 量 is of 量子. */
function isStray({ tokens, hasSubject, periods }: Query, held: HeldTerm[]): boolean {
  // A date that is asked for alone must be there whole.
  if (!hasSubject && periods.length > 0) return held.length < tokens.length;
  const subject = held.filter(({ term }) => term.isSubject || !hasSubject);
  const isInWord = (position: number): boolean =>
    tokens.some(
      (each) =>
        each.kind === 'pair' && each.isSubject && [position, position - 1].includes(each.position),
    );
  return (
    subject.every(({ term }) => term.kind === 'character' && isInWord(term.position)) &&
    subject.length <= 2 &&
    2 * subject.length <=
      tokens.filter(({ kind, isSubject }) => kind === 'character' && isSubject).length
  );
}

function placesHeld(held: HeldTerm[]): number {
  const places = new Set<number>();
  for (const { term } of held)
    for (let at = 0; term.isSubject && at < term.width; at++) places.add(term.position + at);
  return places.size;
}
