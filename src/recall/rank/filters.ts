import type { HostName } from '../../history/format.js';
import { pathPartKey } from '../index/path-keys.js';
import { dayNumber, flags, hasFlag } from '../index/table.js';
import { slotsHolding, type TermIndex } from '../index/term-index.js';
import { plainPath } from '../paths.js';

export interface Filters {
  /** Dates such as `2026-03-08`, both included. */
  since?: string;
  until?: string;
  host?: HostName;
  /** A file, its name or a folder that the record cites. */
  path?: string;
}

/** Which slots pass. Knowledge has no date or host, so those filters leave it out. */
export function filterOf(
  index: TermIndex,
  { since, until, host, path }: Filters,
): (slot: number) => boolean {
  if (!since && !until && !host && !path) return () => true;
  const { table } = index;
  const first = since ? dayNumber(since) : until ? 1 : 0;
  const last = until ? dayNumber(until) : Infinity;
  const citing =
    path &&
    new Set(slotsHolding(index, pathPartKey(plainPath(path))).map((slot) => table.line[slot]));
  return (slot) => {
    const day = table.day[slot] ?? 0;
    return (
      day >= first &&
      day <= last &&
      (!host || hasFlag(table, slot, flags[host])) &&
      (!citing || citing.has(table.line[slot]))
    );
  };
}
