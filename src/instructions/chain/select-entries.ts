import { foldersDownTo, isInside, relativePath } from '../../store/real-path.js';
import { globsOf, matchesGlobs } from './globs.js';
import type { Reader } from './reader.js';
import { folderSlots, userSlots, type ChainEntry, type ChainSlot } from './slots.js';

/** Where an agent stands in a project. All paths are real. */
export interface Standpoint {
  root: string;
  cwd: string;
  /** The files and folders that its tools touch. */
  touched: string[];
}

export function isLoadingOff(): boolean {
  return /^(?:0|false|off|no)$/i.test(process.env.CC_PROJECT_MEMORY?.trim() ?? '');
}

/** The folders whose files apply, outermost first. A dependency's instructions are not the project's. */
export function foldersOf({ root, cwd, touched }: Standpoint): string[] {
  const reached = touched.flatMap((path) => foldersDownTo(root, path));
  const own = reached.filter(
    (folder) => !/[/\\]node_modules(?:[/\\]|$)/.test(folder.slice(root.length)),
  );
  return [...new Set([...foldersDownTo(root, cwd), ...own])];
}

export function slotsOf(standpoint: Standpoint): ChainSlot[] {
  return [
    ...userSlots(),
    ...foldersOf(standpoint).flatMap((folder) => folderSlots(standpoint.root, folder)),
  ];
}

/** The chain's files for a place, in order, including the rules that wait for a matching path. */
export function entriesOf(standpoint: Standpoint): ChainEntry[] {
  return slotsOf(standpoint).map(([first]) => first);
}

/** The entries without those that wait for a path which nothing has touched. */
export async function activeEntries(
  reader: Reader,
  entries: ChainEntry[],
  touched: string[],
): Promise<ChainEntry[]> {
  const folders = new Set(entries.map(({ folder }) => folder ?? reader.root));
  const touchedIn = new Map([...folders].map((folder) => [folder, pathsFrom(folder, touched)]));
  const active: ChainEntry[] = [];
  for (const entry of entries) {
    const globs = await globsOf(reader, entry);
    const paths = touchedIn.get(entry.folder ?? reader.root) ?? [];
    if (globs.length === 0 || paths.some((path) => matchesGlobs(globs, path))) active.push(entry);
  }
  return active;
}

function pathsFrom(folder: string, paths: string[]): string[] {
  return paths
    .filter((path) => path !== folder && isInside(folder, path))
    .map((path) => relativePath(folder, path));
}
