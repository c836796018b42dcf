import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fileStamp } from '../../store/file-stamp.js';
import type { HistoryFile, Project } from '../../store/project.js';
import { cacheFolder } from '../../store/user-folders.js';
import { version } from '../../version.js';

/** Raise this with any change to what the cache holds, the way text is split into terms included. */
const layout = 4;

/** Each version has a folder of its own, as a project's copy of the program and a global one may take turns. */
export function recallFolder({ root }: Project): string {
  return join(cacheFolder(root), `recall-${version}-${layout}`);
}

/** Changes with anything that a cached answer depends on. */
export function historyStamp(file: HistoryFile): string {
  return [file.path, fileStamp(file.path), file.twin].join('|');
}

/**
 * The stamp to store with what is read next. It is empty while the file is so new that a second edit could fall in
 * the same tick of the disk's clock, which makes the next reader look again.
 */
export function settledStamp(file: HistoryFile): string {
  const stamp = historyStamp(file);
  const changed = statSync(file.path, { throwIfNoEntry: false })?.ctimeMs ?? 0;
  return Math.abs(Date.now() - changed) < (changed % 1000 === 0 ? 2000 : 20) ? '' : stamp;
}
