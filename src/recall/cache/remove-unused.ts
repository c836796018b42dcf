import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { passOver } from '../../errors.js';
import type { Manifest } from './stored-index.js';
import { removeCacheFile } from './write-cache-file.js';

/** Long enough for another process to finish the index that its files belong to. */
const orphanAgeMs = 10 * 60_000;

/** Removes the files that only the old index used, and those left by processes that were killed or outrun. */
export function removeUnused(folder: string, manifest: Manifest, old: Manifest | undefined): void {
  const used = filesOf(manifest);
  const unusedAmong = (names: string[]): string[] =>
    names
      .filter((name) => /^(?:segment|knowledge)-|\./.test(name) && !used.includes(name))
      .map((name) => join(folder, name));
  for (const path of unusedAmong(old ? filesOf(old) : [])) removeCacheFile(path);
  try {
    for (const path of unusedAmong(readdirSync(folder)))
      if (Date.now() - statSync(path).mtimeMs > orphanAgeMs) removeCacheFile(path);
  } catch (error) {
    // The folder could not be made, or another process is tidying it.
    passOver(error);
  }
}

function filesOf({ segments, knowledgeFile }: Manifest): string[] {
  return [knowledgeFile, ...segments.map(({ name }) => name)];
}
