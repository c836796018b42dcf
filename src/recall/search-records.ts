import type { KnowledgeItem } from '../history/knowledge.js';
import type { HistoryRecord } from '../history/record.js';
import { knowledgeDocument, recordDocument, setFacts } from './index/document.js';
import { SegmentBuilder } from './index/segment-builder.js';
import { cellsIn, openSegment } from './index/segment.js';
import { emptyTable } from './index/table.js';
import type { TermIndex } from './index/term-index.js';
import type { Filters } from './rank/filters.js';
import { readQuery } from './rank/query.js';
import { rank } from './rank/rank.js';

export interface RecordSearchOptions extends Filters {
  limit?: number;
  /** The date in Shanghai, such as `2026-03-08`. Without it, "yesterday" is only a word. */
  today?: string;
}

export interface Found {
  records: HistoryRecord[];
  knowledge: KnowledgeItem[];
  /** The words, stems and Chinese pairs that were looked for, in lower case, for highlighting. */
  words: string[];
}

/** Indexes records in memory, and returns a search that ranks them as `rrr search` does. It runs in a browser too. */
export function searchOver(
  records: HistoryRecord[],
  knowledge: KnowledgeItem[] = [],
): (query: string, options?: RecordSearchOptions) => Found {
  const index = indexInMemory([...records, ...knowledge]);
  return (query, { limit = 50, today, ...filters } = {}) => {
    const ranking = rank(index, readQuery(query, today), limit, filters);
    return {
      records: ranking.records.flatMap(({ slot }) => records[slot] ?? []),
      knowledge: ranking.knowledge.flatMap(({ slot }) => knowledge[slot - records.length] ?? []),
      words: ranking.terms.flatMap(({ spellings, kind }) =>
        kind === 'character' ? [] : spellings,
      ),
    };
  };
}

function indexInMemory(entries: (HistoryRecord | KnowledgeItem)[]): TermIndex {
  const index: TermIndex = {
    table: emptyTable(entries.length),
    parts: [],
    documents: entries.length,
    totalLength: 0,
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
