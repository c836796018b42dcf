import { rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '../../errors.js';
import { removeIfEmpty } from '../lock.js';
import { readBytes } from '../read-history.js';
import { isInside } from '../real-path.js';
import { rewriteFile } from '../rewrite-file.js';
import { sameContent, type Change } from './changes.js';

/** Makes all the changes, or none. Removals come last, so that a hook that fires meanwhile finds a whole program. */
export async function applyChanges(root: string, changes: Change[]): Promise<void> {
  const done: Change[] = [];
  const writes = changes.filter(({ after }) => after);
  const removals = changes.filter(({ after }) => !after);
  try {
    for (const change of [...writes, ...removals]) {
      await apply(change);
      done.push(change);
    }
  } catch (error) {
    for (const { path, before } of done.reverse()) {
      if (before) writeFileSync(path, before);
      else rmSync(path, { force: true });
    }
    for (const { path, before } of changes) if (!before) removeEmptyFolders(root, path);
    throw error;
  }
  for (const { path } of removals) removeEmptyFolders(root, path);
}

async function apply(change: Change): Promise<void> {
  const { path, name, before, after } = change;
  await rewriteFile(path, () => {
    const now = readBytes(change);
    const isAsPlanned = sameContent(now, before) || sameContent(now, after);
    if (!isAsPlanned)
      throw new Refusal(
        `Another program changed ${name} meanwhile. Nothing was changed; try again.`,
      );
    return { chunks: after && [after], result: undefined };
  });
  if (!after) rmSync(path, { force: true });
}

function removeEmptyFolders(root: string, file: string): void {
  for (
    let folder = dirname(file);
    folder !== root && isInside(root, folder);
    folder = dirname(folder)
  ) {
    removeIfEmpty(folder);
  }
}
