import { readdirSync, type Dirent } from 'node:fs';
import { sep } from 'node:path';
import { attempt } from '../../errors.js';

/** A folder's entries. One that is missing or closed has none. */
export function listFolder(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** The files with such a name in a folder, and down to `depth` folders below it. */
export function findFiles(folder: string, name: RegExp, depth = 0): string[] {
  return listFolder(folder).flatMap((entry) => {
    // `join` would cost more than the listing itself.
    const path = folder + sep + entry.name;
    if (name.test(entry.name)) return entry.isDirectory() ? [] : path;
    return depth > 0 && !entry.isFile() ? findFiles(path, name, depth - 1) : [];
  });
}
