import { successorSlots } from '../index/look-up.js';
import type { ReadableIndex } from '../index/term-index.js';
import type { Match } from './rerank.js';

/** The first `limit` records, each once, with whatever reversed a record put just above it. */
export function withSuccessors(
  index: ReadableIndex,
  matches: Match[],
  limit: number,
  passes: (slot: number) => boolean,
): Match[] {
  const { table } = index;
  const byLine = new Map<number | undefined, Match>();
  for (const match of matches) {
    if (byLine.size >= limit) break;
    // A set also visits what is added on the way, and ends a loop of links.
    const chain = new Set([match.slot]);
    for (const slot of chain) for (const next of successorSlots(index, slot)) chain.add(next);
    for (const slot of [...chain].reverse())
      if (!byLine.has(table.line[slot]) && (slot === match.slot || passes(slot)))
        byLine.set(table.line[slot], { ...match, slot });
  }
  return [...byLine.values()].slice(0, limit);
}
