import { cell } from '../../text/cell.js';
import { flags, hasFlag, newestFirst, type Table } from '../index/table.js';
import { lookBack } from '../summary.js';
import { BestSlots } from './best-slots.js';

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
