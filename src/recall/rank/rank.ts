import { flags, hasFlag, newestFirst, type Table } from '../index/table.js';
import type { TermIndex } from '../index/term-index.js';
import { daysAfter, type Period } from '../words/period.js';
import { scoreAll, type ScoredTerm } from './bm25.js';
import { closenessOf } from './closeness.js';
import { filterOf, type Filters } from './filters.js';
import type { Query } from './query.js';
import { strengthTest } from './strength.js';
import { withSuccessors } from './successors.js';
import { rarity, termsOf } from './terms.js';
import { T } from './tune.js';

export interface Match {
  slot: number;
  score: number;
  strong: boolean;
}

export interface Ranking {
  records: Match[];
  knowledge: Match[];
  terms: ScoredTerm[];
  /** The query named no subject, so the records are simply the latest. */
  latest?: true;
}

/** How many of the best by BM25 get a closer look. */
const shortlist = 24;

export function rank(index: TermIndex, query: Query, limit: number, filters: Filters): Ranking {
  const { table } = index;
  const passes = filterOf(index, filters) ?? (() => true);
  const fit = dateFit(query.periods, table);
  const hasSubject = query.tokens.some(({ isSubject }) => isSubject);
  if (!hasSubject)
    return {
      records: latest(table, limit, query, (slot) => passes(slot) && (!fit || fit(slot) === 1)),
      knowledge: [],
      terms: [],
      latest: true,
    };

  const { scores, terms } = scoreAll(index, termsOf(index, query));
  const records: number[] = [];
  const knowledge: number[] = [];
  const dateWorth = T.date * rarity(index, 1);
  for (let slot = 0; slot < scores.length; slot++) {
    if (fit && table.line[slot]) scores[slot] = (scores[slot] ?? 0) * (1 + 0.5 * fit(slot)) + dateWorth * fit(slot);
    if (scores[slot] && passes(slot)) (hasFlag(table, slot, flags.knowledge) ? knowledge : records).push(slot);
  }

  const isStrong = strengthTest(index, query, terms);
  const byAge = newestFirst(table);
  const byScore = (a: Match, b: Match): number => b.score - a.score || byAge(a.slot, b.slot);
  const best = (slots: number[]): Match[] => {
    const sorted = Float64Array.from(slots, (slot) => scores[slot] ?? 0).sort();
    const least = sorted.at(-Math.max(shortlist, 2 * limit)) ?? 0;
    return slots
      .filter((slot) => (scores[slot] ?? 0) >= least)
      .map((slot) => ({ slot, score: scores[slot] ?? 0, strong: false }))
      .sort(byScore)
      .map((match, place) => {
        if (place >= shortlist) return match;
        const { bonus, held } = closenessOf(match.slot, terms);
        return { ...match, score: match.score + bonus, strong: isStrong(held) };
      })
      .sort(byScore);
  };
  const ordered = withSuccessors(table, best(records), limit, (slot) => passes(slot) && (!fit || fit(slot) === 1));
  return { records: ordered, knowledge: best(knowledge).slice(0, limit), terms };
}

function latest(table: Table, limit: number, query: Query, passes: (slot: number) => boolean): Match[] {
  const slots: number[] = [];
  for (let slot = 0; slot < table.line.length; slot++)
    if (table.line[slot] && !hasFlag(table, slot, flags.knowledge | flags.other | flags.continued) && passes(slot))
      slots.push(slot);
  slots.sort(newestFirst(table));
  const open =
    query.periods.length > 0 ? [] : slots.slice(0, 30).filter((slot) => hasFlag(table, slot, flags.unfinished));
  return [...new Set([...open, ...slots.slice(0, limit)])]
    .slice(0, limit)
    .map((slot) => ({ slot, score: 0, strong: false }));
}

function dateFit(periods: Period[], { day }: Table): ((slot: number) => number) | undefined {
  if (periods.length === 0) return undefined;
  const fits = new Map<number, number>([[0, 0]]);
  return (slot) => {
    const date = day[slot] ?? 0;
    let fit = fits.get(date);
    if (fit === undefined) {
      fit = Math.max(
        ...periods.map((period) => {
          const after = daysAfter(period, date);
          return after === 0 ? 1 : after > 0 && after <= 14 ? 0.7 - after / 25 : after < 0 && after >= -3 ? 0.4 : 0;
        }),
      );
      fits.set(date, fit);
    }
    return fit;
  };
}
