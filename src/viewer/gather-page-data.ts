import { basename } from 'node:path';
import { printedId } from '../history/directory.js';
import { stampOf } from '../history/heading.js';
import { readKnowledge } from '../history/knowledge.js';
import { textOf } from '../history/outline.js';
import { readElsewhere } from '../recall/cache/elsewhere.js';
import { missingFiles } from '../recall/missing-files.js';
import { historyFile, type Project } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import type { PageData, PageRecord } from './page-data.js';
import { pageRecord } from './page-record.js';

export async function gatherPageData(project: Project): Promise<PageData> {
  const file = historyFile(project);
  const history = readHistory(file);
  const records = history.records.map((block) => pageRecord(textOf(history, block), block.line));
  for (const sharers of Map.groupBy(records, ({ id }) => id).values()) {
    if (sharers.length === 2) for (const record of sharers) record.id = printedId(history, record);
  }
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
    .map((block): PageRecord => ({
      ...pageRecord(textOf(history, block), block.line),
      other: true,
    }));
  const elsewhere = (await readElsewhere(project, file)).records.map(({ text, branch }) => ({
    ...pageRecord(text, 0),
    branch,
  }));
  return {
    project: basename(project.root),
    file: file.name,
    records: [...interleaved(records, elsewhere), ...others],
    knowledge: readKnowledge(history),
    warnings: historyProblems(file, history),
  };
}

/** Puts each record of another branch in its place in time, and leaves the file's own order alone. */
function interleaved(own: PageRecord[], elsewhere: PageRecord[]): PageRecord[] {
  const all = [...own];
  for (const record of elsewhere) {
    const place = all.findIndex((other) => stampOf(other) < stampOf(record));
    all.splice(place < 0 ? all.length : place, 0, record);
  }
  return all;
}
