import { existsSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from '../errors.js';
import { findClone } from './clone.js';
import { makePrivateFolder, readState, writeState } from './state-file.js';
import { projectKey, userStateFolder } from './user-folders.js';

// Each clone has a folder in the user's state folder, which its worktrees share. It is found by a
// random id in the git folder, because a clone can move and a path can come to hold another one.

interface IdFile {
  id: string;
  /** Where the git folder was last seen, which tells a copy of a clone from a clone that moved. */
  commonFolder: string;
}

const idFileName = 'rrr-clone.json';

/** The state folder of the clone that holds a project, for reading. It may not exist. */
export function cloneStateFolder(root: string): string {
  const clone = findClone(root);
  if (!clone) return folderFor(idWithoutGit(root));
  return folderFor(ownIdFile(clone.commonFolder)?.id ?? idWithoutGit(clone.top));
}

/** The same folder, for writing: it is made if need be, and this throws if it cannot be. */
export function makeCloneStateFolder(root: string): string {
  const clone = findClone(root);
  if (clone) settleId(clone.commonFolder, idWithoutGit(clone.top));
  const folder = cloneStateFolder(root);
  makePrivateFolder(folder);
  return folder;
}

function settleId(commonFolder: string, earlierId: string): void {
  const saved = ownIdFile(commonFolder);
  if (saved?.commonFolder === commonFolder) return;

  // A project keeps the state that it had before `git init`.
  const newId = existsSync(folderFor(earlierId)) ? earlierId : crypto.randomUUID();
  const idFile: IdFile = { id: saved?.id ?? newId, commonFolder };
  const path = join(commonFolder, idFileName);
  try {
    // Of several first writers, one wins and the others use its id.
    writeFileSync(path, JSON.stringify(idFile), { flag: 'wx' });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    if (ownIdFile(commonFolder)?.commonFolder !== commonFolder) writeState(path, idFile);
  }
}

/** A copy of a clone has the original's id file, and does not own it. */
function ownIdFile(commonFolder: string): IdFile | undefined {
  const saved = readIdFile(commonFolder);
  if (!saved || saved.commonFolder === commonFolder) return saved;
  const isCopy = readIdFile(saved.commonFolder)?.id === saved.id;
  return isCopy ? undefined : saved;
}

function readIdFile(gitFolder: string): IdFile | undefined {
  const { id, commonFolder } = (readState(join(gitFolder, idFileName)) ?? {}) as Partial<IdFile>;
  const isValid = typeof id === 'string' && /^[\w-]+$/.test(id) && typeof commonFolder === 'string';
  return isValid ? { id, commonFolder } : undefined;
}

/** The folder's time of creation tells it from an earlier folder at the same path. */
function idWithoutGit(root: string): string {
  const created = statSync(root).birthtimeMs;
  return `${projectKey(root)}-${Math.round(created).toString(36)}`;
}

function folderFor(id: string): string {
  return join(userStateFolder(), 'clones', id);
}
