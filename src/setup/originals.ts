import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { backupFolder } from '../store/user-folders.js';

/**
 * Taking the entries out of a file gives back its bytes, except where it had an empty object or array for them, which
 * goes with them. Such a file is remembered here, outside the project, as settings can hold keys.
 */
export type Originals = Record<string, { original: string; unwired: string } | undefined>;

// Losing these costs only an empty `{}`, so neither reading nor writing them may fail a command.

export function readOriginals(root: string): Originals {
  try {
    return JSON.parse(readFileSync(pathOf(root), 'utf8')) as Originals;
  } catch {
    return {};
  }
}

export function keepOriginals(root: string, originals: Originals): void {
  const path = pathOf(root);
  try {
    if (Object.keys(originals).length === 0) {
      rmSync(path, { force: true });
      return;
    }
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, JSON.stringify(originals), { mode: 0o600 });
  } catch {
    // See above.
  }
}

function pathOf(root: string): string {
  return join(backupFolder(root), 'before-init.json');
}
