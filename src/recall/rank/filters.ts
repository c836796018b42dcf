import type { HostName } from '../../history/format.js';
import { cell } from '../../text/cell.js';
import { pathPartKey } from '../index/path-keys.js';
import { dayNumber, hasFlag, hostFlag } from '../index/table.js';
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
  // An undated record has day 0, and falls outside any limit.
  const earliest = until ? 1 : 0;
  const first = since ? dayNumber(since) : earliest;
  const last = until ? dayNumber(until) : Infinity;
  const citing =
    path &&
    new Set(slotsHolding(index, pathPartKey(plainPath(path))).map((slot) => table.line[slot]));
  return (slot) => {
    const day = cell(table.day, slot);
    return (
      day >= first &&
      day <= last &&
      (!host || hasFlag(table, slot, hostFlag(host))) &&
      (!citing || citing.has(table.line[slot]))
    );
  };
}
