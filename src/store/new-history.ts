import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, Refusal } from '../errors.js';
import { historyFileName } from '../history/format.js';
import { withBlock, type Marks } from '../text/marked-block.js';
import { findClone, type Clone } from './clone.js';
import { findProgram } from './find-program.js';
import { peekManifest } from './install-manifest.js';
import { trackedHistories } from './other-copies.js';
import { isPrivate, ownerFile, privateHomeOf } from './private-home.js';
import {
  hasHistory,
  historyFile,
  historyFileIn,
  type HistoryFile,
  type Project,
} from './project.js';
import { isInside, realPath } from './real-path.js';
import { rewriteFile } from './rewrite-file.js';
import { readIfPresent } from './state-file.js';

export interface Destination {
  file: HistoryFile;
  isPrivate: boolean;
}

/** Where a write goes. A new history is private, unless `rrr init` or a branch says that it is committed. */
export async function destinationOf(project: Project, wanted?: 'private'): Promise<Destination> {
  const file = historyFile(project);
  if (!wanted && (existsSync(file.path) || (await isCommittedHere(project))))
    return { file, isPrivate: isPrivate(file) };
  return { file: historyFileIn(privateHomeOf(project.root), project), isPrivate: true };
}

/** The same, once git has been told to ignore a new private history. */
export async function prepareDestination(
  project: Project,
  wanted?: 'private',
): Promise<Destination> {
  const destination = await destinationOf(project, wanted);
  const clone = findClone(project.root);
  if (clone && destination.isPrivate && !existsSync(destination.file.path))
    await keepFromGit(clone, destination.file);
  return destination;
}

async function isCommittedHere({ root }: Project): Promise<boolean> {
  const clone = findClone(root);
  // A clone whose private history was wiped still has its line in git's ignore list.
  if (!clone || readIfPresent(excludeFileOf(clone))?.includes(`${marksOf(clone)[0]}\n`))
    return false;

  if (peekManifest(root)?.local === false || hasHistory(privateHomeOf(root))) return true;

  return (await trackedHistories(root, clone)).length > 0;
}

async function keepFromGit(clone: Clone, file: HistoryFile): Promise<void> {
  const refusal = (cause: string): Refusal =>
    new Refusal(
      `A new history is private, and git cannot be told to ignore it: ${cause} Nothing was written. Mend that, or run \`rrr init\` for a history that is committed.`,
    );
  const path = excludeFileOf(clone);
  const folder = `/${clone.prefix}`.replace(/[\\*?[]/g, '\\$&') + '.[Cc]odex';
  try {
    await rewriteFile(path, () => {
      const old = readIfPresent(path) ?? '';
      const text = withBlock(old, marksOf(clone), [
        `${folder}/${historyFileName}`,
        `${folder}/.rrr-lock/`,
      ]);
      return { chunks: text === old ? undefined : [Buffer.from(text)], result: undefined };
    });
  } catch (error) {
    throw refusal(messageOf(error));
  }
  if (findProgram('git') && !isPrivate(file)) {
    throw refusal(
      `a "!" rule in a .gitignore makes it see ${file.fromHome}, or git does not run here.`,
    );
  }
  const isBesideGitFolder = !clone.mainCheckout && !isInside(clone.commonFolder, file.home);
  if (!isBesideGitFolder) return;
  const owner = join(dirname(clone.commonFolder), ownerFile);
  mkdirSync(dirname(owner), { recursive: true });
  writeFileSync(owner, basename(clone.commonFolder));
}

function excludeFileOf({ commonFolder }: Pick<Clone, 'commonFolder'>): string {
  return realPath(join(commonFolder, 'info/exclude'));
}

/** The lines around a private history's rule. `init` keeps a block of its own. */
export function marksOf({ prefix }: Pick<Clone, 'prefix'>): Marks {
  return [`# rrr private history: start /${prefix}`, `# rrr private history: end /${prefix}`];
}
