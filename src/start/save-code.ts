import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Script } from 'node:vm';
import { removeCacheFile, writeCacheFile } from '../recall/cache/write-cache-file.js';

/** Where each script's compiled code lies in the cache file. */
export type CodeIndex = Record<string, [cell: number, bytes: number]>;

const keptMs = 30 * 24 * 60 * 60 * 1000;

/** Saves the code of the scripts that ran, with all the functions compiled so far, beside that of the other scripts. */
export function saveCode(
  path: string,
  scripts: Map<string, Script>,
  cachedNames: string[],
  cachedCode: (name: string) => Uint8Array | undefined,
): void {
  const index: CodeIndex = {};
  let cell = 0;
  const stretches = [...new Set([...scripts.keys(), ...cachedNames])].map((name) => {
    const code = scripts.get(name)?.createCachedData() ?? cachedCode(name) ?? new Uint8Array();
    const cells = new Int32Array(Math.ceil(code.length / 4));
    new Uint8Array(cells.buffer).set(code);
    index[name] = [cell, code.length];
    cell += cells.length;
    return cells;
  });
  writeCacheFile(path, stretches, index);
  if (cachedNames.length === 0) removeOld(dirname(path));
}

/** Each build, under each version of Node, has a file of its own. */
function removeOld(folder: string): void {
  try {
    for (const path of readdirSync(folder).map((name) => join(folder, name)))
      if (Date.now() - statSync(path).mtimeMs > keptMs) removeCacheFile(path);
  } catch {
    // The folder could not be made, or another process is tidying it.
  }
}
