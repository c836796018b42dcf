import { cell } from '../../text/cell.js';
import { flags, hasFlag, newestFirst, type Table, idNumber } from '../index/table.js';
import type { TermIndex } from '../index/term-index.js';
import { lookBack } from '../summary.js';
import { BestSlots } from './best-slots.js';
import { filterOf, type Filters } from './filters.js';

/** The newest records that pass. With `openFirst`, recent ones that have work left come before the others. */
export function latestSlots(
  table: Table,
  limit: number,
  openFirst: boolean,
  passes: (slot: number) => boolean,
): number[] {
  const { line, day } = table;
  const newest = new BestSlots(Math.max(limit, lookBack), newestFirst(table));
  for (let slot = 0, oldest = 0; slot < line.length; slot++) {
    if (cell(day, slot) < oldest || !line[slot]) continue;
    if (hasFlag(table, slot, flags.knowledge | flags.other | flags.continued) || !passes(slot))
      continue;
    newest.offer(slot);
    oldest = day[newest.last ?? -1] ?? 0;
  }
  const open = newest.slots
    .slice(0, openFirst ? lookBack : 0)
    .filter((slot) => hasFlag(table, slot, flags.unfinished));
  return [...new Set([...open, ...newest.slots])].slice(0, limit);
}

/** The newest `limit` records of those that pass, and how many pass in all. */
export function listedSlots(
  index: TermIndex,
  wanted: Filters & { unfinished?: boolean; ids?: string[] },
  limit: number,
  passes = filterOf(index, wanted),
): { slots: number[]; total: number } {
  const { table } = index;
  const ids = wanted.ids && new Set(wanted.ids.map(idNumber));
  const newest = new BestSlots(limit, newestFirst(table));
  const needed = wanted.unfinished ? flags.unfinished : 0;
  const deciding = needed | flags.knowledge | flags.other | flags.continued;
  let total = 0;
  let oldestDay = 0;
  for (let slot = 0; slot < table.line.length; slot++) {
    if ((cell(table.flags, slot) & deciding) !== needed || !table.line[slot] || !passes(slot))
      continue;
    if (ids && !ids.has(cell(table.id, slot))) continue;
    total += 1;
    if (cell(table.day, slot) < oldestDay) continue;
    newest.offer(slot);
    oldestDay = newest.last === undefined ? 0 : cell(table.day, newest.last);
  }
  return { slots: newest.slots, total };
}
