import { segmentCapacity } from '../index/occurrence.js';
import { columns, emptyTable, flags, hasFlag, headSlot, type Table } from '../index/table.js';
import type { Part } from '../index/term-index.js';
import type { Piece } from './pieces.js';
import type { Move, Reading } from './read-pieces.js';
import { gapsIn, type SegmentInfo, type StoredIndex } from './stored-index.js';

export interface Reuse {
  /** The old table, with each document at its new place, or at line 0 if it has left. */
  table: Table;
  /** The segments to keep, with their places in that table, and the length of their documents. */
  kept: (SegmentInfo & Part)[];
  keptLength: number;
  /** What must be indexed, in the order given. */
  pending: Piece[];
}

/** Finds which pieces the old segments hold already. At most `spare` of those are indexed again, to keep it tidy. */
export function planReuse(
  old: StoredIndex | undefined,
  { pieces, moved }: Pick<Reading, 'pieces' | 'moved'>,
  spare: number,
): Reuse {
  const table = emptyTable(old?.table.line.length ?? 0);
  if (!old) return { table, kept: [], keptLength: 0, pending: pieces };
  for (const name of columns) table[name].set(old.table[name]);

  const unplaced = liftOut(table, moved);
  let keptLength = old.totalLength - sumOfLengths(table, [...unplaced.values()].flat());
  const placed = new Map<number, Piece>();
  const pending = pieces.filter((piece) => {
    const slot = unplaced.get(piece.print)?.pop();
    if (slot === undefined || table.size[slot] !== piece.size) return true;
    place(table, slot, piece);
    placed.set(slot, piece);
    keptLength += table.length[slot] ?? 0;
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
      pending.push(...slots.map((slot) => placed.get(slot) ?? pieceAt(table, slot)));
      keptLength -= sumOfLengths(table, slots);
      spare -= live;
    } else {
      kept.unshift({ ...part, name, rows, live });
    }
  }
  return { table, kept, keptLength, pending };
}

/** Notes where a document stands now. */
export function place(table: Table, slot: number, { line, start, size, print }: Piece): void {
  table.line[slot] = line;
  table.start[slot] = start;
  table.size[slot] = size;
  table.print[slot] = print;
}

/** Shifts the documents that only moved. The others lose their places, and are returned by fingerprint. */
function liftOut(
  { line, start, print, flags: kinds }: Table,
  moved: Move | undefined,
): Map<number, number[]> {
  const { from = Infinity, bytes = 0, lines = 0 } = moved ?? {};
  const lifted = new Map<number, number[]>();
  for (let slot = 0; slot < line.length; slot++) {
    const oldLine = line[slot] ?? 0;
    const oldStart = start[slot] ?? 0;
    if (oldLine === 0) continue;
    if (oldStart >= from && !((kinds[slot] ?? 0) & flags.knowledge)) {
      line[slot] = oldLine + lines;
      start[slot] = oldStart + bytes;
    } else {
      line[slot] = 0;
      const key = print[slot] ?? 0;
      if (!lifted.get(key)?.push(slot)) lifted.set(key, [slot]);
    }
  }
  return lifted;
}

/** For a document that only moved, and so was not read. */
function pieceAt(table: Table, slot: number): Piece {
  return {
    line: table.line[slot] ?? 0,
    start: table.start[slot] ?? 0,
    size: table.size[slot] ?? 0,
    print: table.print[slot] ?? 0,
    kind: (table.flags[slot] ?? 0) & (flags.knowledge | flags.other),
    head: hasFlag(table, slot, flags.continued) ? pieceAt(table, headSlot(table, slot)) : undefined,
  };
}

function sumOfLengths({ length }: Table, slots: number[]): number {
  return slots.reduce((sum, slot) => sum + (length[slot] ?? 0), 0);
}
