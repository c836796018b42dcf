import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { readRecord, type HistoryRecord } from '../../history/record.js';
import { findClone } from '../../store/clone.js';
import { journalStamp } from '../../store/journal/files.js';
import { branchesStamp } from '../../store/other-copies.js';
import type { HistoryFile, Project } from '../../store/project.js';
import { openCacheFile } from './cache-files.js';
import { historyStamp, recallFolder } from './cache-key.js';

/** The records that this clone wrote on other branches, and this checkout lacks. */
export interface Elsewhere {
  /** Newest first. */
  records: { text: string; branch: string }[];
  /** Their table, then their segment. */
  cells: Int32Array;
}

export async function readElsewhere(project: Project, file: HistoryFile): Promise<Elsewhere> {
  const none = { records: [], cells: new Int32Array() };
  const clone = findClone(project.root);
  const written = clone && journalStamp(project.root);
  if (!clone || !written) return none;

  const stamp = [written, historyStamp(file), branchesStamp(clone)].join('|');
  const path = join(recallFolder(project), 'elsewhere');
  const cached = openCacheFile(path, { whole: true });
  const note = attempt(
    () => cached?.note() as { stamp: string; records: Elsewhere['records'] } | undefined,
  );
  if (cached && note?.stamp === stamp)
    return { records: note.records, cells: cached.read(0, cached.cellCount) };
  const { updateElsewhere } = await import('./update-elsewhere.js');
  return updateElsewhere(project, file, path, stamp);
}

/** Such a record has no line in this checkout's file. */
export function recordElsewhere({ text, branch }: Elsewhere['records'][number]): HistoryRecord {
  return { ...readRecord(text, 0), branch };
}
