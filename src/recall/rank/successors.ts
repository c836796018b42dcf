import { flags, hasFlag, type Table } from '../index/table.js';
import type { Match } from './rerank.js';

/** The first `limit` records, each once, with whatever reversed a record put just above it. */
export function withSuccessors(
  table: Table,
  matches: Match[],
  limit: number,
  passes: (slot: number) => boolean,
): Match[] {
  const byLine = new Map<number | undefined, Match>();
  for (const match of matches) {
    if (byLine.size >= limit) break;
    const chain = [match.slot];
    for (
      let next = successorOf(table, match.slot);
      next >= 0 && !chain.includes(next);
      next = successorOf(table, next)
    )
      chain.unshift(next);
    for (const slot of chain)
      if (!byLine.has(table.line[slot]) && (slot === match.slot || passes(slot)))
        byLine.set(table.line[slot], { ...match, slot });
  }
  return [...byLine.values()].slice(0, limit);
}

function successorOf(table: Table, slot: number): number {
  const id = table.successor[slot];
  if (!id) return -1;
  let found = -1;
  for (let at = table.id.indexOf(id); at >= 0; at = table.id.indexOf(id, at + 1)) {
    const line = table.line[at];
    if (line && !hasFlag(table, at, flags.continued) && line < (table.line[found] ?? Infinity))
      found = at;
  }
  return found;
}
