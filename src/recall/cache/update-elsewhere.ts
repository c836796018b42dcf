import { headingIn, stampOf, newerFirst } from '../../history/heading.js';
import { readRecord } from '../../history/record.js';
import { locate } from '../../store/journal/locate.js';
import { isPrivate } from '../../store/private-home.js';
import type { HistoryFile, Project } from '../../store/project.js';
import { readHistory } from '../../store/read-history.js';
import { recordDocument, setFacts } from '../index/document.js';
import { SegmentBuilder } from '../index/segment-builder.js';
import { columns, tableOver } from '../index/table.js';
import { writeCacheFile } from './write-cache-file.js';

/** A hook reads them all at every prompt. */
const mostRecords = 1000;

export async function updateElsewhere(
  project: Project,
  file: HistoryFile,
  path: string,
  stamp: string,
): Promise<{ records: { text: string; branch: string }[]; cells: Int32Array }> {
  // A private history is the same on every branch.
  const located = isPrivate(file)
    ? undefined
    : await locate(project, readHistory(file), { quick: true });
  const records = (located?.elsewhere ?? [])
    .flatMap(({ lack, branch }) =>
      lack.kind === 'record'
        ? { text: lack.text, branch, time: stampOf(headingIn(lack.text)) }
        : [],
    )
    .reverse()
    .sort((a, b) => newerFirst(a.time, b.time))
    .slice(0, mostRecords)
    .map(({ text, branch }) => ({ text, branch }));

  const tableCells = new Int32Array(records.length * columns.length);
  const table = tableOver(tableCells);
  const builder = new SegmentBuilder();
  for (const [slot, { text }] of records.entries()) {
    const document = recordDocument(readRecord(text, 0));
    setFacts(table, slot, document, builder.add(document));
    // Lines tell records apart and order those of one minute, so these get lines past any file's end.
    table.line[slot] = 2 ** 30 - slot;
  }
  const cells = Int32Array.from([...tableCells, ...builder.finish()]);
  writeCacheFile(path, [cells], { stamp, records });
  return { records, cells };
}
