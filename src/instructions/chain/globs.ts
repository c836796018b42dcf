import { fileStamp } from '../../store/file-stamp.js';
import { isInside, realPath } from '../../store/real-path.js';
import type { Glob } from './parse-globs.js';
import type { Reader } from './reader.js';
import type { Entry } from './slots.js';

/** The patterns that an entry is confined to. With none, it always applies. */
export async function globsOf({ root, cache }: Reader, { path, scope }: Entry): Promise<Glob[]> {
  if (scope !== 'rules') return [];
  try {
    return await cache.remember(`globs ${path}`, fileStamp(path), () => readGlobs(root, path));
  } catch {
    // Loading the file names the cause.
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
  const fields = (await import('./read-rule-file.js')).readFrontMatter(path);
  return /^(?:paths|globs) *[:：]/m.test(fields)
    ? (await import('./parse-globs.js')).parseGlobs(fields)
    : [];
}
