import { segmentCapacity } from '../index/occurrence.js';
import { emptyTable, type Table } from '../index/table.js';
import type { Part } from '../index/term-index.js';
import type { Piece } from './pieces.js';
import type { SegmentInfo, StoredIndex } from './stored-index.js';

export interface Reuse {
  /** The segments to keep, with their places in the old table. */
  kept: (SegmentInfo & Part)[];
  /** What stands now for each old slot, if anything. */
  pieceAt: (Piece | undefined)[];
  /** What must be indexed, in the order given. */
  pending: Piece[];
}

/** Finds which pieces the old segments hold already. At most `spare` of those are indexed again, to keep it tidy. */
export function planReuse(old: StoredIndex | undefined, pieces: Piece[], spare: number): Reuse {
  const { pieceAt, pending } = match(old?.table ?? emptyTable(0), pieces);
  const candidates = (old?.parts ?? []).map((part, at) => {
    const { name = '', rows = 0 } = old?.manifest.segments[at] ?? {};
    return { ...part, name, rows, pieces: pieceAt.slice(part.base, part.base + rows).filter(Boolean) as Piece[] };
  });

  // The newest segments join the new one while they are of its order of size, so there are never many.
  const kept: Reuse['kept'] = [];
  let joining = pending.length > 0;
  for (const { pieces, ...segment } of candidates.reverse()) {
    const live = pieces.length;
    joining &&= live <= 4 * pending.length && live + pending.length <= segmentCapacity / 2;
    if (live <= spare && (joining || live < 0.75 * segment.rows)) {
      pending.push(...pieces);
      spare -= live;
    } else {
      kept.unshift({ ...segment, live });
    }
  }
  return { kept, pieceAt, pending };
}

function match({ print, size }: Table, pieces: Piece[]): Omit<Reuse, 'kept'> {
  const pieceAt = new Array<Piece | undefined>(print.length).fill(undefined);
  const pending: Piece[] = [];
  const slotOf = slotFinder(print);
  let expected = 0;
  for (const piece of pieces) {
    // Most pieces still follow the one they followed before.
    const slot = print[expected] === piece.print && !pieceAt[expected] ? expected : slotOf(piece.print);
    if (slot >= 0 && size[slot] === piece.size && !pieceAt[slot]) {
      pieceAt[slot] = piece;
      expected = slot + 1;
    } else {
      pending.push(piece);
    }
  }
  return { pieceAt, pending };
}

/** A few searches through the column cost less than a map of it. */
function slotFinder(prints: Int32Array): (print: number) => number {
  let searches = 0;
  let slots: Map<number, number> | undefined;
  return (print) => {
    if (++searches < 100) return prints.lastIndexOf(print);
    slots ??= new Map(Array.from(prints, (value, slot) => [value, slot]));
    return slots.get(print) ?? -1;
  };
}
