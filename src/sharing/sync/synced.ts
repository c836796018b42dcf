import { join } from 'node:path';
import { cloneStateFolder, makeCloneStateFolder } from '../../store/clone-state.js';
import { readState, writeState } from '../../store/state-file.js';

const fileName = 'sync.json';

/** The remote that this clone last synced with, if it ever has. */
export function syncedRemote(root: string): string | undefined {
  return (readState(join(cloneStateFolder(root), fileName)) as { remote?: string } | undefined)
    ?.remote;
}

export function noteSynced(root: string, remote: string): void {
  writeState(join(makeCloneStateFolder(root), fileName), { remote });
}
