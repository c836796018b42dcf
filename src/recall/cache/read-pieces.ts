import { outline, type Outline } from '../../history/outline.js';
import type { HistoryFile } from '../../store/project.js';
import { assertText, historyProblems, readBytes } from '../../store/read-history.js';
import { flags, type Table } from '../index/table.js';
import { settledStamp } from './cache-key.js';
import { fingerprint, viewOf } from './fingerprint.js';
import { blockPieces, type Piece } from './pieces.js';
import { readStretch } from './read-stretch.js';
import type { Layout, StoredIndex } from './stored-index.js';

export interface Reading {
  bytes: Buffer;
  /** Of at least the top of the file, with all its knowledge. */
  top: Outline;
  pieces: Piece[];
  /** Taken before the file was read. */
  stamp: string;
  warnings: string[];
  layout: Layout;
}

const chunkBytes = 32 * 1024;

/**
 * Divides the history, or with `topBytes` only its top, into pieces. A history grows at the top, so where its end is as
 * `old` knew it, only what stands above that is parsed.
 */
export function readPieces(file: HistoryFile, old: StoredIndex | undefined, topBytes?: number): Reading {
  const stamp = settledStamp(file);
  const bytes = topBytes ? wholeLines(readStretch(file, 0, topBytes)) : (readBytes(file) ?? Buffer.alloc(0));
  assertText(bytes, file.name);
  const view = viewOf(bytes);
  const prints: number[] = [];
  for (let end = bytes.length; end >= chunkBytes; end -= chunkBytes)
    prints.push(fingerprint(view, end - chunkBytes, end, 0));

  const { top, tail } = (old && splitAtOldEnd(bytes, prints, old)) ?? { top: outline(bytes), tail: [] };
  const layout = { size: bytes.length, prints, knowledgeEnd: top.knowledge.at(-1)?.end ?? 0 };
  return { bytes, top, pieces: blockPieces(top).concat(tail), stamp, warnings: historyProblems(file, top), layout };
}

function wholeLines(bytes: Buffer): Buffer {
  return bytes.subarray(0, bytes.lastIndexOf(10) + 1);
}

/** Nothing, wherever parsing the two parts apart might read them differently from parsing the whole. */
function splitAtOldEnd(
  bytes: Buffer,
  prints: number[],
  { manifest: { layout, partial, warnings }, table }: StoredIndex,
): { top: Outline; tail: Piece[] } | undefined {
  let same = 0;
  while (same < prints.length && prints[same] === layout.prints[same]) same++;
  const slot = partial || warnings.length > 0 ? -1 : firstRecordFrom(table, layout.size - same * chunkBytes);
  const oldStart = table.start[slot] ?? -1;
  if (oldStart < layout.knowledgeEnd) return undefined;

  const start = oldStart + bytes.length - layout.size;
  const top = outline(bytes.subarray(0, bytes.indexOf(10, start) + 1));
  const first = top.records.pop();
  // Whether a fence or a comment is closed depends on all that follows it.
  if (
    first?.start !== start ||
    top.others.length > 0 ||
    /^ {0,3}(?:```|~~~|<!--)|^\xef\xbb\xbf+ {0,3}[`~<]/m.test(top.view)
  )
    return undefined;
  return { top, tail: movedPieces(table, oldStart, start - oldStart, first.line - (table.line[slot] ?? 0)) };
}

/** The slot of the first block that starts at `from` or later, if nothing but records stand above it. */
function firstRecordFrom(table: Table, from: number): number {
  const { line, start, flags: kinds } = table;
  let [found, foundStart, otherStart] = [-1, Infinity, Infinity];
  for (let slot = 0; slot < line.length; slot++) {
    const at = start[slot] ?? 0;
    const kind = (kinds[slot] ?? 0) & (flags.knowledge | flags.other | flags.continued);
    if (at >= foundStart || !line[slot]) continue;
    if (kind === flags.other) otherStart = Math.min(otherStart, at);
    if (kind === 0 && at >= from) [found, foundStart] = [slot, at];
  }
  return foundStart < otherStart ? found : -1;
}

function movedPieces(table: Table, from: number, bytes: number, lines: number): Piece[] {
  const { line, start, size, print, flags: kinds } = table;
  const pieces: Piece[] = [];
  const continued: Piece[] = [];
  for (let slot = 0; slot < line.length; slot++) {
    const kind = kinds[slot] ?? 0;
    if (!line[slot] || (start[slot] ?? 0) < from || kind & flags.knowledge) continue;
    const piece = {
      line: (line[slot] ?? 0) + lines,
      start: (start[slot] ?? 0) + bytes,
      size: size[slot] ?? 0,
      print: print[slot] ?? 0,
      kind: kind & flags.other,
      head: undefined,
    };
    (kind & flags.continued ? continued : pieces).push(piece);
  }
  const heads = new Map(continued.length > 0 ? pieces.map((piece) => [piece.line, piece]) : []);
  return pieces.concat(continued.map((piece) => ({ ...piece, head: heads.get(piece.line) })));
}
