import { join } from 'node:path';
import { labels } from '../../history/format.js';
import { readKnowledge } from '../../history/knowledge.js';
import { blocksHolding, type Outline } from '../../history/outline.js';
import { setFacts } from '../index/document.js';
import { SegmentBuilder } from '../index/segment-builder.js';
import { cellsIn, openSegment } from '../index/segment.js';
import { columns, emptyTable, type Table } from '../index/table.js';
import { fingerprint, viewOf } from './fingerprint.js';
import { blockPieces, documentMaker, knowledgePieces, type Piece } from './pieces.js';
import type { Snapshot } from './read-snapshot.js';
import { removeUnused } from './remove-unused.js';
import { planReuse } from './reuse.js';
import { assemble, manifestName, type Manifest, type StoredIndex } from './stored-index.js';
import { uniqueName, writeCacheFile } from './write-cache-file.js';

export { readSnapshot } from './read-snapshot.js';

/** Indexes what changed since `old`, newest first, until `deadline`, which is in seconds of the process's uptime. */
export function updateIndex(
  folder: string,
  snapshot: Snapshot,
  old: StoredIndex | undefined,
  deadline: number,
): StoredIndex {
  const { history, stamp, warnings } = snapshot;
  const knowledgeFile = `knowledge-${knowledgePrint(history)}`;
  const isKnown = old?.manifest.knowledgeFile === knowledgeFile;
  const items = isKnown ? old.knowledge() : readKnowledge(history);
  if (!isKnown) writeCacheFile(join(folder, knowledgeFile), [], items);

  const pieces = knowledgePieces(items).concat(blockPieces(history));
  const { kept, pieceAt, pending } = planReuse(old, pieces, 500 * (deadline - process.uptime()));
  const table = emptyTable(kept.reduce((sum, { rows }) => sum + rows, pending.length));
  const infos = kept.map(({ name, rows, live }) => ({ name, rows, live }));
  const segments = kept.map(({ segment }) => segment);
  let slot = 0;
  let totalLength = 0;
  for (const { base, rows } of kept) {
    if (old) for (const name of columns) table[name].set(old.table[name].subarray(base, base + rows), slot);
    for (let row = 0; row < rows; row++) totalLength += place(table, slot++, pieceAt[base + row]);
  }

  const documentOf = documentMaker(history, items);
  let builder = new SegmentBuilder();
  for (const piece of pending) {
    const document = documentOf(piece);
    setFacts(table, slot, document, builder.add(document));
    totalLength += place(table, slot++, piece);
    const isLast = slot === table.line.length || (builder.documents >= 32 && process.uptime() > deadline);
    if (!isLast && !builder.isFull) continue;
    const name = `segment-${uniqueName()}`;
    const cells = builder.finish();
    writeCacheFile(join(folder, name), [cells], null);
    infos.push({ name, rows: builder.documents, live: builder.documents });
    segments.push(openSegment(cellsIn(cells)));
    if (isLast) break;
    builder = new SegmentBuilder();
  }

  const partial = slot < table.line.length;
  const manifest: Manifest = { stamp, segments: infos, totalLength, partial, warnings, knowledgeFile };
  const cells = columns.map((name) => table[name].subarray(0, slot));
  writeCacheFile(join(folder, manifestName), cells, manifest);
  removeUnused(folder, manifest, old?.manifest);
  return assemble(manifest, table, segments, () => items);
}

/** Notes where a document stands now, and returns the length that it adds to the index. */
function place(table: Table, slot: number, piece: Piece | undefined): number {
  table.line[slot] = piece?.line ?? 0;
  if (!piece) return 0;
  table.start[slot] = piece.start;
  table.size[slot] = piece.size;
  table.print[slot] = piece.print;
  return table.length[slot] ?? 0;
}

/** Covers all that the knowledge items depend on: their text, their lines, and which records are superseded. */
function knowledgePrint(history: Outline): number {
  const view = viewOf(history.bytes);
  const superseded = blocksHolding(history, history.records, labels.supersededBy);
  let print = 0;
  for (const { start, end, line } of history.knowledge) print = fingerprint(view, start, end, print + line);
  for (const { start, end } of superseded) print = fingerprint(view, start, end, print);
  return print >>> 0;
}
