import { cell } from '../../text/cell.js';
import { segmentCapacity } from '../index/occurrence.js';
import { columns, emptyTable, flags, hasFlag, headSlot, type Table } from '../index/table.js';
import type { PlacedSegment } from '../index/term-index.js';
import type { Extent } from './extents.js';
import type { Shift, Reading } from './read-extents.js';
import { gapsIn, type SegmentInfo, type StoredIndex } from './stored-index.js';

export interface Reuse {
  /** The old table, with each document at its new place, or at line 0 if it has left. */
  table: Table;
  /** The segments to keep, with their places in that table, and the length of their documents. */
  kept: (SegmentInfo & PlacedSegment)[];
  keptLength: number;
  /** What must be indexed, in the order given. */
  pending: Extent[];
}

/** Finds which extents the old segments hold already. At most `spare` of those are indexed again, to keep it tidy. */
export function planReuse(
  old: StoredIndex | undefined,
  { extents, moved }: Pick<Reading, 'extents' | 'moved'>,
  spare: number,
): Reuse {
  const table = emptyTable(old?.table.line.length ?? 0);
  if (!old) return { table, kept: [], keptLength: 0, pending: extents };
  for (const name of columns) table[name].set(old.table[name]);

  const unplaced = liftOut(table, moved);
  let keptLength = old.totalLength - sumOfLengths(table, [...unplaced.values()].flat());
  const placed = new Map<number, Extent>();
  const pending = extents.filter((extent) => {
    const slot = unplaced.get(extent.print)?.pop();
    if (slot === undefined || table.size[slot] !== extent.size) return true;
    place(table, slot, extent);
    placed.set(slot, extent);
    keptLength += cell(table.length, slot);
    return false;
  });

  // The newest segments join the new one while they are of its order of size, so there are never many.
  const kept: Reuse['kept'] = [];
  let joining = pending.length > 0;
  for (const [at, part] of [...old.parts.entries()].reverse()) {
    const { name = '', rows = 0 } = old.manifest.segments[at] ?? {};
    const live = rows - gapsIn(table.line.subarray(part.base, part.base + rows)).length;
    joining &&= live <= 4 * pending.length && live + pending.length <= segmentCapacity / 2;
    if (live <= spare && (joining || live < 0.75 * rows)) {
      const slots = Array.from({ length: rows }, (_, row) => part.base + row).filter(
        (slot) => table.line[slot],
      );
      pending.push(...slots.map((slot) => placed.get(slot) ?? extentAt(table, slot)));
      keptLength -= sumOfLengths(table, slots);
      spare -= live;
    } else {
      kept.unshift({ ...part, name, rows, live });
    }
  }
  return { table, kept, keptLength, pending };
}

/** Notes where a document stands now. */
export function place(table: Table, slot: number, { line, start, size, print }: Extent): void {
  table.line[slot] = line;
  table.start[slot] = start;
  table.size[slot] = size;
  table.print[slot] = print;
}

/** Shifts the documents that only moved. The others lose their places, and are returned by fingerprint. */
function liftOut(
  { line, start, print, flags: kinds }: Table,
  moved: Shift | undefined,
): Map<number, number[]> {
  const { from = Infinity, bytes = 0, lines = 0 } = moved ?? {};
  const lifted = new Map<number, number[]>();
  for (let slot = 0; slot < line.length; slot++) {
    const oldLine = cell(line, slot);
    const oldStart = cell(start, slot);
    if (oldLine === 0) continue;
    if (oldStart >= from && !(cell(kinds, slot) & flags.knowledge)) {
      line[slot] = oldLine + lines;
      start[slot] = oldStart + bytes;
    } else {
      line[slot] = 0;
      const key = cell(print, slot);
      if (!lifted.get(key)?.push(slot)) lifted.set(key, [slot]);
    }
  }
  return lifted;
}

/** For a document that only moved, and so was not read. */
function extentAt(table: Table, slot: number): Extent {
  return {
    line: cell(table.line, slot),
    start: cell(table.start, slot),
    size: cell(table.size, slot),
    print: cell(table.print, slot),
    kind: cell(table.flags, slot) & (flags.knowledge | flags.other),
    head: hasFlag(table, slot, flags.continued)
      ? extentAt(table, headSlot(table, slot))
      : undefined,
  };
}

function sumOfLengths({ length }: Table, slots: number[]): number {
  return slots.reduce((sum, slot) => sum + cell(length, slot), 0);
}
