import { join } from 'node:path';
import { cell } from '../../text/cell.js';
import { randomName } from '../../text/random-name.js';
import { setFacts } from '../index/document.js';
import { SegmentBuilder } from '../index/segment-builder.js';
import { cellsIn, openSegment } from '../index/segment.js';
import { columns, emptyTable } from '../index/table.js';
import { documentMaker, knowledgeExtents } from './extents.js';
import type { Reading } from './read-extents.js';
import { removeUnused } from './remove-unused.js';
import { place, planReuse } from './reuse.js';
import { assemble, manifestName, type Manifest, type StoredIndex } from './stored-index.js';
import { updateKnowledge } from './update-knowledge.js';
import { writeCacheFile } from './write-cache-file.js';

export { readExtents } from './read-extents.js';

/** Indexes what changed since `old`, newest first, until `deadline`, which is in seconds of the process's uptime. */
export function updateIndex(
  folder: string,
  reading: Reading,
  old: StoredIndex | undefined,
  deadline: number,
): StoredIndex {
  const { bytes, top, stamp, warnings, layout } = reading;
  const { knowledgeFile, items } = updateKnowledge(folder, top, old);
  const knowledge = items.map(({ item }) => item);
  const extents = knowledgeExtents(knowledge).concat(reading.extents);
  const reuse = planReuse(
    old,
    { extents, moved: reading.moved },
    500 * (deadline - process.uptime()),
  );
  const { kept, pending } = reuse;
  const table = emptyTable(kept.reduce((sum, { rows }) => sum + rows, pending.length));
  const infos = kept.map(({ name, rows, live }) => ({ name, rows, live }));
  const segments = kept.map(({ segment }) => segment);
  let slot = 0;
  let totalLength = reuse.keptLength;
  for (const { base, rows } of kept) {
    for (const name of columns)
      table[name].set(reuse.table[name].subarray(base, base + rows), slot);
    slot += rows;
  }

  const documentOf = documentMaker(bytes, knowledge);
  let builder = new SegmentBuilder();
  for (const extent of pending) {
    const document = documentOf(extent);
    setFacts(table, slot, document, builder.add(document));
    totalLength += cell(table.length, slot);
    place(table, slot, extent);
    slot++;
    const isLast =
      slot === table.line.length || (builder.documents >= 32 && process.uptime() > deadline);
    if (!isLast && !builder.isFull) continue;
    const name = `segment-${randomName()}`;
    const cells = builder.finish();
    writeCacheFile(join(folder, name), [cells], null);
    infos.push({ name, rows: builder.documents, live: builder.documents });
    segments.push(openSegment(cellsIn(cells)));
    if (isLast) break;
    builder = new SegmentBuilder();
  }

  const partial = slot < table.line.length;
  const manifest: Manifest = {
    stamp,
    segments: infos,
    totalLength,
    partial,
    warnings,
    layout,
    knowledgeFile,
  };
  const cells = columns.map((name) => table[name].subarray(0, slot));
  writeCacheFile(join(folder, manifestName), cells, manifest);
  removeUnused(folder, manifest, old?.manifest);
  return assemble(manifest, table, segments, () => items);
}
