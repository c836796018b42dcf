import { basename } from 'node:path';
import { readKnowledge } from '../history/knowledge.js';
import { textOf, type Block, type Outline } from '../history/outline.js';
import { readRecord } from '../history/record.js';
import { slots } from '../history/slots.js';
import { missingFiles } from '../recall/missing-files.js';
import { historyFile, type Project } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import type { PageData, PageRecord } from './page-data.js';

export function gatherPageData(project: Project): PageData {
  const file = historyFile(project);
  const history = readHistory(file);
  const records = history.records.map((block) => pageRecord(history, block));
  // Many records cite the same few files.
  const missingAt = new Map<string, string[]>();
  for (const record of records) {
    const missing = record.locations.filter((location) => {
      if (!missingAt.has(location)) missingAt.set(location, missingFiles(project.root, [location]));
      return missingAt.get(location)?.length;
    });
    if (missing.length > 0) record.missing = missing;
  }
  const others = history.others
    .filter((block) => textOf(history, block).trim().includes('\n'))
    .map((block): PageRecord => ({ ...pageRecord(history, block), other: true }));
  return {
    project: basename(project.root),
    file: file.name,
    records: [...records, ...others],
    knowledge: readKnowledge(history),
    warnings: historyProblems(file, history),
  };
}

/** Unlike a search hit, a page has room for prose and code in the lines that they were written in. */
function pageRecord(history: Outline, block: Block): PageRecord {
  const text = textOf(history, block).replaceAll('\r\n', '\n');
  const record = readRecord(text, block.line);
  if (record.notes.length > 0)
    record.notes = slots(text).flatMap(({ field, entry }) =>
      field === 'notes' ? text.slice(entry.start, entry.end) : [],
    );
  return record;
}
