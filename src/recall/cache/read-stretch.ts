import { closeSync, openSync, readSync } from 'node:fs';
import type { HistoryFile } from '../../store/project.js';

export function readStretch({ path }: HistoryFile, start: number, size: number): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(size);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, size, start));
  } finally {
    closeSync(descriptor);
  }
}
