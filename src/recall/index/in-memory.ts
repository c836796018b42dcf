import type { KnowledgeItem } from '../../history/knowledge.js';
import { proseOf, type HistoryRecord } from '../../history/record.js';
import { knowledgeDocument, recordDocument, setFacts } from './document.js';
import { SegmentBuilder } from './segment-builder.js';
import { cellsIn, openSegment } from './segment.js';
import { emptyTable } from './table.js';
import type { ReadableIndex } from './term-index.js';

/** An index that is kept nowhere. Each entry's slot is its place in the list. */
export function indexInMemory(entries: (HistoryRecord | KnowledgeItem)[]): ReadableIndex {
  const index: ReadableIndex = {
    table: emptyTable(entries.length),
    parts: [],
    documents: entries.length,
    totalLength: 0,
    recordAt: (slot) => entries[slot] as HistoryRecord,
    textAt(slot) {
      const entry = entries[slot] as HistoryRecord | KnowledgeItem;
      if (!('heading' in entry)) return entry.text;
      return [entry.heading, ...entry.keywords, ...proseOf(entry), ...entry.locations].join('\n');
    },
  };
  let builder = new SegmentBuilder();
  entries.forEach((entry, slot) => {
    const document = 'heading' in entry ? recordDocument(entry) : knowledgeDocument(entry);
    const length = builder.add(document);
    setFacts(index.table, slot, document, length);
    index.table.line[slot] = entry.line;
    index.totalLength += length;
    if (!builder.isFull && slot + 1 < entries.length) return;
    index.parts.push({
      segment: openSegment(cellsIn(builder.finish())),
      base: slot + 1 - builder.documents,
      gaps: [],
    });
    builder = new SegmentBuilder();
  });
  return index;
}
