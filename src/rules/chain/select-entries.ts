import { isInside, realPath, relativePath } from '../../store/real-path.js';
import type { ParseCache } from './parse-cache.js';
import type { Glob } from './parse-globs.js';
import { matchesGlobs, readGlobs } from './read-rule-file.js';
import { folderSlots, foldersDownTo, userSlots, type Entry, type Slot } from './slots.js';

/** Where an agent stands in a project. All paths are real. */
export interface Place {
  root: string;
  cwd: string;
  /** The files and folders that its tools touch. */
  touched: string[];
}

export function isLoadingOff(): boolean {
  return /^(?:0|false|off|no)$/i.test(process.env.CC_PROJECT_MEMORY?.trim() ?? '');
}

export function foldersOf({ root, cwd, touched }: Place): string[] {
  return [...new Set([cwd, ...touched].flatMap((path) => foldersDownTo(root, path)))];
}

export function slotsOf(place: Place): Slot[] {
  return [...userSlots(), ...foldersOf(place).flatMap((folder) => folderSlots(place.root, folder))];
}

/** The chain's files for a place, in order, including the rules that wait for a matching path. */
export function entriesOf(place: Place): Entry[] {
  return slotsOf(place).map(([first]) => first);
}

/** Parts the entries that apply now from those that wait for a path which nothing has touched. */
export async function selectEntries(
  { root, touched }: Place,
  entries: Entry[],
  cache: ParseCache,
): Promise<{ active: Entry[]; waiting: Entry[] }> {
  const active: Entry[] = [];
  const waiting: Entry[] = [];
  for (const entry of entries) {
    const globs = await globsOf(root, entry, cache);
    const { folder = root } = entry;
    const applies =
      globs.length === 0 ||
      touched.some(
        (path) => path !== folder && isInside(folder, path) && matchesGlobs(globs, relativePath(folder, path)),
      );
    (applies ? active : waiting).push(entry);
  }
  return { active, waiting };
}

export async function globsOf(root: string, { path, scope }: Entry, cache: ParseCache): Promise<Glob[]> {
  try {
    return scope === 'rules' && isInside(root, realPath(path)) ? await readGlobs(path, cache) : [];
  } catch {
    // Loading the file names the cause.
    return [];
  }
}
