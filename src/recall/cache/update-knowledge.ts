import { join } from 'node:path';
import { parseHeading, recordId } from '../../history/heading.js';
import { itemsIn } from '../../history/knowledge.js';
import type { Outline } from '../../history/outline.js';
import { fingerprint, viewOf } from '../../text/fingerprint.js';
import type { StoredIndex, StoredItem } from './stored-index.js';
import { writeCacheFile } from './write-cache-file.js';

/** The knowledge items and their cache file, which is named after their text and lines. */
export function updateKnowledge(
  folder: string,
  history: Outline,
  old: StoredIndex | undefined,
): { knowledgeFile: string; items: StoredItem[] } {
  const view = viewOf(history.bytes);
  const print = history.knowledge.reduce(
    (sum, { start, end, line }) => fingerprint(view, start, end, sum + line),
    0,
  );
  const knowledgeFile = `knowledge-${print >>> 0}`;
  if (old?.manifest.knowledgeFile === knowledgeFile)
    return { knowledgeFile, items: old.knowledge() };

  // Which of them are doubtful changes with the records, so that is left to the table.
  const items = itemsIn(history).map((item) => ({
    item,
    sourceIds: item.sources.map((source) => recordId(parseHeading(source))),
  }));
  writeCacheFile(join(folder, knowledgeFile), [], items);
  return { knowledgeFile, items };
}
