import type { KnowledgeItem } from '../history/knowledge.js';
import type { HistoryRecord } from '../history/record.js';
import { indexInMemory } from './index/in-memory.js';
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
