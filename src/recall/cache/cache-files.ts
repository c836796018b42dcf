import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { cellsIn, type ReadCells } from '../index/segment.js';

export interface CacheFile {
  read: ReadCells;
  /** What was stored beside the cells. */
  note(): unknown;
  cellCount: number;
  close(): void;
}

/** A file starts with the second it was written, its size, and how many cells come before its note. */
export const sealCells = 3;
/** Up to this size, one read costs less than many small ones. */
const smallBytes = 128 * 1024;

/** Files that could not be written, by path. They serve a long-lived process as the disk would have. */
export const unsaved = new Map<string, Int32Array>();

/**
 * Opens a cache file, unless it is missing or damaged. Its first cells repeat its size and modification time, so any
 * later write to it shows without reading it through.
 */
export function openCacheFile(path: string): CacheFile | undefined {
  const held = unsaved.get(path);
  if (held) return fileOver(cellsIn(held), () => undefined);
  let descriptor: number;
  try {
    descriptor = openSync(path, 'r');
  } catch {
    return undefined;
  }
  const close = (): void => {
    closeSync(descriptor);
  };
  const stats = fstatSync(descriptor);
  if (stats.isFile()) {
    const fromDisk: ReadCells = (start, count) => {
      const cells = new Int32Array(count);
      readSync(descriptor, cells, 0, 4 * count, 4 * start);
      return cells;
    };
    const read = stats.size <= smallBytes ? cellsIn(fromDisk(0, stats.size >> 2)) : fromDisk;
    const [second = 0, size = 0] = read(0, sealCells);
    if ((second >>> 0) * 1000 === stats.mtimeMs && 4 * size === stats.size)
      return fileOver(read, close);
  }
  close();
  return undefined;
}

function fileOver(read: ReadCells, close: () => void): CacheFile {
  const [, size = 0, cellCount = 0] = read(0, sealCells);
  return {
    cellCount,
    close,
    read: (start, count) => read(sealCells + start, count),
    note() {
      const { buffer, byteOffset, byteLength } = read(
        sealCells + cellCount,
        size - sealCells - cellCount,
      );
      return JSON.parse(Buffer.from(buffer, byteOffset, byteLength).toString()) as unknown;
    },
  };
}
