import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { historyFileName } from '../history/format.js';
import { findClone, worktreesOf, type Worktree } from '../store/clone.js';
import { isPrivate, privateHomeOf } from '../store/private-home.js';
import { hasHistory, historyFileIn, type HistoryFile, type Project } from '../store/project.js';

/** Joins any private histories of single worktrees to the clone's. There are nearly never any. */
export async function gatherLeftovers(project: Project): Promise<void> {
  const leftovers = findLeftovers(project);
  if (leftovers.length > 0)
    await (await import('./adopt-leftovers.js')).adoptLeftovers(project, leftovers);
}

/** Private histories that lie in single worktrees, as version 0.1.0 left them. */
function findLeftovers(project: Project): HistoryFile[] {
  const clone = findClone(project.root);
  if (!clone) return [];
  const home = privateHomeOf(project.root);
  const linked = worktreesOf(clone).filter(
    ({ top }) => top !== clone.mainCheckout && hasHistory(join(top, clone.prefix)),
  );
  // Where the main checkout commits its history, there is no private one to join.
  if (linked.length === 0 || mayTrackOne({ gitFolder: clone.commonFolder })) return [];
  if (hasHistory(home) && !isPrivate(historyFileIn(home, project))) return [];
  return linked
    .filter((worktree) => !mayTrackOne(worktree))
    .map(({ top }) => historyFileIn(resolve(top, clone.prefix), project))
    .filter(isPrivate);
}

/** Spares a git process for each worktree of a committed history. */
function mayTrackOne({ gitFolder }: Pick<Worktree, 'gitFolder'>): boolean {
  const index = join(gitFolder, 'index');
  return existsSync(index) && readFileSync(index).includes(`odex/${historyFileName}`);
}
