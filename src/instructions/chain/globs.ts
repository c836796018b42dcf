import { passOver } from '../../errors.js';
import { fileStamp } from '../../store/file-stamp.js';
import { isInside, realPath } from '../../store/real-path.js';
import type { Glob } from './parse-globs.js';
import { readFrontMatter } from './read-rule-file.js';
import type { Reader } from './reader.js';
import type { ChainEntry } from './slots.js';

const globsKey = /^(?:paths|globs) *[:：]/m;

/** The patterns that an entry is confined to. With none, it always applies. */
export async function globsOf(
  { root, cache }: Reader,
  { path, scope }: ChainEntry,
): Promise<Glob[]> {
  if (scope !== 'rules') return [];
  try {
    return await cache.remember(`globs ${path}`, fileStamp(path), () => readGlobs(root, path));
  } catch (error) {
    // Loading the file names the cause.
    passOver(error);
    return [];
  }
}

/** As in .gitignore, the last pattern that matches decides. */
export function matchesGlobs(globs: Glob[], relativePath: string): boolean {
  const last = globs.findLast(
    ({ start, pattern }) =>
      relativePath.startsWith(start) && new RegExp(pattern).test(relativePath),
  );
  return last ? !last.text.startsWith('!') : globs.every(({ text }) => text.startsWith('!'));
}

async function readGlobs(root: string, path: string): Promise<Glob[]> {
  if (!isInside(root, realPath(path))) return [];
  const fields = readFrontMatter(path);
  // The YAML parser is loaded only for a file that needs it.
  if (!globsKey.test(fields)) return [];
  const { parseGlobs } = await import('./parse-globs.js');
  return parseGlobs(fields);
}
