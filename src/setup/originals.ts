import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../errors.js';
import type { Wire } from '../hosts/host-settings.js';
import { readState, writeState } from '../store/state-file.js';
import { backupFolder } from '../store/user-folders.js';

/**
 * Taking the entries out of a file gives back its bytes, except where it had an empty object or array for them, which
 * goes with them. Such a file is remembered here, outside the project, as settings can hold keys.
 */
export type Originals = Record<string, { original: string; unwired: string } | undefined>;

export function readOriginals(root: string): Originals {
  return (readState(pathOf(root)) ?? {}) as Originals;
}

/** Losing these costs only an empty `{}`, so it does not fail a command. */
export function keepOriginals(root: string, originals: Originals): void {
  attempt(() => {
    if (Object.keys(originals).length > 0) writeState(pathOf(root), originals);
    else rmSync(pathOf(root), { force: true });
  });
}

function pathOf(root: string): string {
  return join(backupFolder(root), 'before-init.json');
}

/** Remembers a file that is wired for the first time, if unwiring it would not give its bytes back. */
export function noteOriginal(
  originals: Originals,
  wire: Wire,
  original: string,
  wired: string,
): void {
  if (wired === original || wire.remove(original) !== original) return;
  const unwired = wire.remove(wired);
  if (unwired !== original || !original) originals[wire.file] = { original, unwired };
}

/** What an unwired file is to hold. Nothing, if it is to go. */
export function restored(originals: Originals, file: string, unwired: string): string | undefined {
  return originals[file]?.unwired === unwired ? originals[file].original : unwired || undefined;
}
