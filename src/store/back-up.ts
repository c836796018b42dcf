import { mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '../errors.js';
import { makePrivateFolder } from './state-file.js';
import { backupFolder } from './user-folders.js';

/** Keeps originals, by their paths from the root, in a new folder that only the user can read. Returns that folder. */
export function backUp(root: string, originals: ReadonlyMap<string, Buffer>): string {
  const parent = backupFolder(root);
  try {
    makePrivateFolder(parent);
    const toTheSecond = new Date().toISOString().slice(0, 19).replaceAll(':', '');
    const folder = mkdtempSync(join(parent, `${toTheSecond}Z-`));
    for (const [name, bytes] of originals) {
      const path = join(folder, name);
      makePrivateFolder(dirname(path));
      writeFileSync(path, bytes, { mode: 0o600, flush: true });
    }
    return folder;
  } catch (error) {
    throw new Refusal(
      `No backup could be kept in ${parent} (${messageOf(error)}), so nothing was changed. Make that folder writable, or set XDG_STATE_HOME.`,
    );
  }
}
