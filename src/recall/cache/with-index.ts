import { statSync } from 'node:fs';
import { join } from 'node:path';
import { historyFile, type HistoryFile, type Project } from '../../store/project.js';
import type { CacheFile } from './cache-files.js';
import { historyStamp, recallFolder } from './cache-key.js';
import { readElsewhere } from './elsewhere.js';
import { historyIndex, type HistoryIndex, withElsewhere } from './history-index.js';
import { readStretch } from './read-stretch.js';
import { openStoredIndex, type StoredIndex } from './stored-index.js';

/** How much of a history can be read and compared with its index in a millisecond, with time left to answer. */
const bytesPerMs = 50_000;
/** What is searched of a history too large for that. */
const topBytes = 2 << 20;
/** The rest of the time goes to sorting and saving what was gathered. */
const gatheringShare = 0.6;

/**
 * Calls `use` with an index of the history as it is now, updating the cache first if need be. `use` may run twice,
 * and must not keep the index.
 */
export async function withIndex<T>(
  project: Project,
  use: (index: HistoryIndex) => T,
  timeLimitMs = Infinity,
): Promise<T> {
  const deadline = process.uptime() + (gatheringShare * timeLimitMs) / 1000;
  const file = historyFile(project);
  const stamp = historyStamp(file);
  const opened: CacheFile[] = [];
  try {
    let folder = recallFolder(project);
    let stored = openStoredIndex(folder, opened);
    const topOnly =
      !isCurrent(stored, stamp) && sizeOf(file) > Math.max(topBytes, timeLimitMs * bytesPerMs);
    if (topOnly) {
      folder = join(folder, 'top');
      stored = openStoredIndex(folder, opened);
    }

    const used = useIfCurrent(stored, file, stamp, topOnly, use);
    if (used) return used.result;
    const { readExtents, updateIndex } = await import('./update-index.js');
    const reading = readExtents(file, stored, topOnly ? topBytes : undefined);
    const updated = updateIndex(folder, reading, stored, deadline);
    return use(
      historyIndex(updated, file, topOnly, (start, size) =>
        reading.bytes.subarray(start, start + size),
      ),
    );
  } finally {
    for (const cacheFile of opened) cacheFile.close();
  }
}

/** Like `withIndex`, but gives nothing where the index would have to be updated first. */
export function withCurrentIndex<T>(
  project: Project,
  use: (index: HistoryIndex) => T,
): T | undefined {
  const file = historyFile(project);
  const stamp = historyStamp(file);
  const opened: CacheFile[] = [];
  try {
    return useIfCurrent(openStoredIndex(recallFolder(project), opened), file, stamp, false, use)
      ?.result;
  } finally {
    for (const cacheFile of opened) cacheFile.close();
  }
}

function isCurrent(stored: StoredIndex | undefined, stamp: string): boolean {
  return stored?.manifest.stamp === stamp && !stored.manifest.partial;
}

function useIfCurrent<T>(
  stored: StoredIndex | undefined,
  file: HistoryFile,
  stamp: string,
  topOnly: boolean,
  use: (index: HistoryIndex) => T,
): { result: T } | undefined {
  if (!stored || !isCurrent(stored, stamp)) return undefined;
  const result = use(
    historyIndex(stored, file, topOnly, (start, size) => readStretch(file, start, size)),
  );
  // If someone wrote meanwhile, the places that were read may have moved.
  return historyStamp(file) === stamp ? { result } : undefined;
}

function sizeOf({ path }: HistoryFile): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

/** Like `withIndex`, over this checkout's history and what the clone wrote on other branches. */
export async function withAllRecords<T>(
  project: Project,
  use: (index: HistoryIndex) => T,
  timeLimitMs?: number,
): Promise<T> {
  const elsewhere = await readElsewhere(project, historyFile(project));
  return withIndex(project, (index) => use(withElsewhere(index, elsewhere)), timeLimitMs);
}
