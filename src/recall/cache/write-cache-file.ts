import {
  closeSync,
  fsyncSync,
  futimesSync,
  mkdirSync,
  openSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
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

  const temporary = `${path}.${uniqueName()}`;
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
  } catch {
    removeCacheFile(temporary);
    unsaved.set(path, file);
  }
}

export function removeCacheFile(path: string): void {
  unsaved.delete(path);
  try {
    unlinkSync(path);
  } catch {
    // Another process got there first, or the folder is read-only.
  }
}

export function uniqueName(): string {
  return Math.random().toString(36).slice(2);
}
