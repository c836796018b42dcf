import {
  closeSync,
  fsyncSync,
  futimesSync,
  mkdirSync,
  openSync,
  renameSync,
  writeFileSync,
  rmSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { attempt, passOver } from '../../errors.js';
import { randomName } from '../../text/random-name.js';
import { sealCells, unsaved } from './cache-files.js';

/** Replaces a cache file at once, for its owner's eyes only. Where that fails, this process keeps it in memory. */
export function writeCacheFile(path: string, stretches: Int32Array[], note: unknown): void {
  const json = Buffer.from(JSON.stringify(note));
  const cellCount = stretches.reduce((sum, cells) => sum + cells.length, 0);
  const file = new Int32Array(sealCells + cellCount + Math.ceil(json.length / 4));
  // An even second in the past: every file system can hold it, and no later write can produce it.
  const second = 2 * Math.floor(Date.now() / 2000) - 4;
  let at = 0;
  for (const cells of [[second, file.length, cellCount], ...stretches]) {
    file.set(cells, at);
    at += cells.length;
  }
  json.copy(Buffer.from(file.buffer, 4 * at).fill(' '));

  const temporary = `${path}.${randomName()}`;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    const descriptor = openSync(temporary, 'wx', 0o600);
    try {
      writeFileSync(descriptor, file);
      futimesSync(descriptor, second, second);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(temporary, path);
    unsaved.delete(path);
  } catch (error) {
    passOver(error);
    removeCacheFile(temporary);
    unsaved.set(path, file);
  }
}

export function removeCacheFile(path: string): void {
  unsaved.delete(path);
  attempt(() => {
    rmSync(path, { force: true });
  });
}
