import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { joinHistories } from '../sharing/merge/merge-histories.js';
import { backUp } from '../store/back-up.js';
import { replaceHistory } from '../store/edit-history.js';
import { fileStamp } from '../store/file-stamp.js';
import { removeIfEmpty } from '../store/lock.js';
import type { HistoryFile, Project } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';

/** Merges worktrees' own private histories into the clone's. Each is backed up, and removed only once its text is there. */
export async function adoptLeftovers(project: Project, leftovers: HistoryFile[]): Promise<void> {
  for (const leftover of leftovers) {
    const stamp = fileStamp(leftover.path);
    const history = readHistory(leftover);
    if (historyProblems(leftover, history).length > 0) continue;
    backUp(project.root, new Map([[leftover.fromHome, history.bytes]]));
    await replaceHistory(project, { verb: 'restore', destination: 'private' }, (own) => ({
      bytes: joinHistories(own, history),
      result: {},
    }));
    if (fileStamp(leftover.path) !== stamp) continue;
    rmSync(leftover.path);
    removeIfEmpty(dirname(leftover.path));
  }
}
