import { cell } from '../../text/cell.js';
import { flags, newestFirst } from '../index/table.js';
import type { TermIndex, ReadableIndex } from '../index/term-index.js';
import { asksToResume } from '../words/asking-words.js';
import { BestSlots } from './best-slots.js';
import { scoreAll, type ScoredTerm, type Scores } from './bm25.js';
import { countMatching } from './count-matching.js';
import { dateFit } from './date-fit.js';
import { filterOf, type Filters } from './filters.js';
import { isKeyword } from './is-keyword.js';
import { latestSlots, listedSlots } from './latest.js';
import { literalFirst } from './literal.js';
import type { Query } from './query.js';
import { reranked, shortlist, type Match } from './rerank.js';
import { withSuccessors } from './successors.js';
import { rarity } from './term.js';
import { termsOf } from './terms.js';

export interface Ranking {
  records: Match[];
  /** How many records hold any of the query's words. */
  total: number;
  knowledge: Match[];
  terms: ScoredTerm[];
  /** The query named no subject, so the records are simply the latest. */
  latest?: true;
}

/** The one ranking, whether the index is on disk or in memory. */
export function rank(index: ReadableIndex, query: Query, limit: number, filters: Filters): Ranking {
  const { table } = index;
  const passes = filterOf(index, filters);
  const fit = query.periods.length > 0 ? dateFit(query.periods, table) : undefined;
  const isWanted = (slot: number): boolean => passes(slot) && (!fit || fit(slot) === 1);
  if (!query.hasSubject && !isKeyword(index, query)) {
    const total = listedSlots(index, {}, 1, isWanted).total;
    const resumes = !fit || asksToResume.test(query.text);
    let slots = latestSlots(table, limit, resumes, isWanted);
    // "Carry on from yesterday" may mean the night before, or Friday.
    if (slots.length === 0 && fit && resumes) slots = latestSlots(table, limit, true, passes);
    const records = slots.map((slot) => ({ slot, score: 0, strong: false }));
    // A day without records may still be named in one.
    if (records.length > 0 || !fit)
      return {
        records,
        total: Math.max(total, records.length),
        knowledge: [],
        terms: [],
        latest: true,
      };
  }

  // The few records that a filter or a date leaves may hold only the common terms.
  const found = scoreAll(
    index,
    termsOf(index, query),
    fit || Object.values(filters).some(Boolean) ? Infinity : 2 * limit,
  );
  if (fit) favourDates(index, found, fit);
  const { scores, scored, terms } = found;
  const byAge = newestFirst(table);
  const byScore = (a: number, b: number): number =>
    cell(scores, b) - cell(scores, a) || byAge(a, b);
  const count = Math.max(shortlist, 2 * limit);
  const [records, knowledge] = [new BestSlots(count, byScore), new BestSlots(count, byScore)];
  for (let at = 0, least = 0; at < scored.length; at++) {
    const slot = cell(scored, at);
    if (cell(table.flags, slot) & flags.knowledge) {
      if (passes(slot)) knowledge.offer(slot);
    } else if (cell(scores, slot) >= least && passes(slot)) {
      records.offer(slot);
      least = scores[records.last ?? -1] ?? least;
    }
  }

  const best = ({ slots }: BestSlots): Match[] => reranked(index, query, terms, slots, scores, fit);
  const literal = literalFirst(index, query, best(records), passes);
  const shown = withSuccessors(index, literal, limit, isWanted);
  return {
    records: shown,
    total:
      shown.length < limit
        ? shown.length
        : Math.max(
            shown.length,
            countMatching(index, terms, fit ? isWanted : passes, !query.hasSubject),
          ),
    knowledge: best(knowledge).slice(0, limit),
    terms,
  };
}

/** A date is no filter, since people misremember, so alone it counts for about one rare word. It multiplies a match. */
function favourDates(
  index: TermIndex,
  { scores, scored }: Scores,
  fit: (slot: number) => number,
): void {
  const rareWord = rarity(index, 1);
  const { line } = index.table;
  for (let slot = 0; slot < scores.length; slot++) {
    const share = fit(slot);
    if (share === 0 || !line[slot]) continue;
    const score = cell(scores, slot);
    if (score === 0) scored.push(slot);
    scores[slot] = score + (score + Math.min(3.5 * rareWord, 1.5 * rareWord + 4 * score)) * share;
  }
}
