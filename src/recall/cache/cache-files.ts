import { closeSync, fstatSync, openSync, readSync, existsSync, statSync } from 'node:fs';
import { attempt } from '../../errors.js';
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

export function hasCacheFile(path: string): boolean {
  return unsaved.has(path) || existsSync(path);
}

/**
 * Opens a cache file, unless it is missing or damaged. Its first cells repeat its size and modification time, so any
 * later write to it shows without reading it through. With `whole` it is read and closed at once, which a file
 * that gets replaced needs: Windows cannot rename over an open one.
 */
export function openCacheFile(path: string, { whole = false } = {}): CacheFile | undefined {
  const held = unsaved.get(path);
  if (held) return fileOver(cellsIn(held), () => undefined);
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  const descriptor = stats?.isFile() ? attempt(() => openSync(path, 'r')) : undefined;
  if (descriptor === undefined) return undefined;

  const { size, mtimeMs } = fstatSync(descriptor);
  let read: ReadCells = (start, count) => {
    const cells = new Int32Array(count);
    readSync(descriptor, cells, 0, 4 * count, 4 * start);
    return cells;
  };
  let close = (): void => {
    closeSync(descriptor);
  };
  if (whole || size <= smallBytes) {
    read = cellsIn(read(0, size >> 2));
    close();
    close = () => undefined;
  }
  const [second = 0, sealedCells = 0] = read(0, sealCells);
  if ((second >>> 0) * 1000 === mtimeMs && 4 * sealedCells === size) return fileOver(read, close);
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
