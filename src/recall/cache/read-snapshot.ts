import { outline, type Outline } from '../../history/outline.js';
import type { HistoryFile } from '../../store/project.js';
import { assertText, historyProblems, readHistory } from '../../store/read-history.js';
import { settledStamp } from './cache-key.js';
import { readStretch } from './read-stretch.js';

export interface Snapshot {
  history: Outline;
  /** Taken before the file was read. */
  stamp: string;
  warnings: string[];
}

/** The history, or with `topBytes` only its top, where the knowledge and the newest records are. */
export function readSnapshot(file: HistoryFile, topBytes?: number): Snapshot {
  const stamp = settledStamp(file);
  const history = topBytes ? readTop(file, topBytes) : readHistory(file);
  return { history, stamp, warnings: historyProblems(file, history) };
}

function readTop(file: HistoryFile, size: number): Outline {
  const bytes = readStretch(file, 0, size);
  const top = bytes.subarray(0, bytes.lastIndexOf(10) + 1);
  assertText(top, file.name);
  return outline(top);
}
