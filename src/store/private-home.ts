import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { findClone, type Clone } from './clone.js';
import { fileStamp } from './file-stamp.js';
import { gitSync } from './git.js';
import { realPath } from './real-path.js';
import { readIfPresent } from './state-file.js';

/** Beside a bare repository's history, this file names the git folder that it belongs to. */
export const ownerFile = '.Codex/owner';

/** The folder that holds a clone's one private history, for a project in any of its worktrees. */
export function privateHomeOf(root: string): string {
  const clone = findClone(root);
  if (!clone || clone.top === clone.mainCheckout) return root;
  return realPath(join(clone.mainCheckout ?? besideGitFolder(clone), clone.prefix));
}

/** Bare repositories often lie side by side, and must not share a history. */
function besideGitFolder({ commonFolder }: Clone): string {
  const parent = dirname(commonFolder);
  const owner = readIfPresent(join(parent, ownerFile)) ?? basename(commonFolder);
  const around = findClone(parent);
  const isOthers = around !== undefined && around.commonFolder !== commonFolder;
  const isFree = owner === basename(commonFolder) && !isOthers && parent !== realPath(homedir());
  return isFree ? parent : join(commonFolder, 'rrr');
}

const answers = new Map<string, { stamp: string; isIgnored: boolean }>();

/** Whether no commit would take a history: git ignores it, or it lies in no work tree. */
export function isPrivate({ home, fromHome }: { home: string; fromHome: string }): boolean {
  const clone = findClone(home);
  const isInWorkTree =
    clone && (clone.mainCheckout !== undefined || clone.gitFolder !== clone.commonFolder);
  if (!isInWorkTree || home.startsWith(join(clone.commonFolder, 'rrr'))) return true;

  // The server asks at every event, and git's answer changes only with these files.
  const deciding = [
    join(clone.gitFolder, 'index'),
    join(clone.commonFolder, 'info/exclude'),
    join(clone.top, '.gitignore'),
    join(home, '.gitignore'),
  ];
  const stamp = deciding.map(fileStamp).join();
  const key = join(home, fromHome);
  const known = answers.get(key);
  if (known?.stamp === stamp) return known.isIgnored;
  const isIgnored =
    gitSync(clone.top, 'check-ignore', '--quiet', '--', clone.prefix + fromHome) !== undefined;
  answers.set(key, { stamp, isIgnored });
  return isIgnored;
}
