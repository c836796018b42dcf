import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, Refusal } from '../errors.js';
import { backupFolder } from './user-folders.js';

/** Keeps originals, by their paths from the root, in a new folder that only the user can read. Returns that folder. */
export function backUp(root: string, originals: ReadonlyMap<string, Buffer>): string {
  const parent = backupFolder(root);
  try {
    mkdirSync(parent, { recursive: true, mode: 0o700 });
    const folder = mkdtempSync(
      join(parent, `${new Date().toISOString().replace(/:|\.\d+/g, '')}-`),
    );
    for (const [name, bytes] of originals) {
      const path = join(folder, name);
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(path, bytes, { mode: 0o600, flush: true });
    }
    return folder;
  } catch (error) {
    throw new Refusal(
      `No backup could be kept in ${parent} (${messageOf(error)}), so nothing was changed. Make that folder writable, or set XDG_STATE_HOME.`,
    );
  }
}
