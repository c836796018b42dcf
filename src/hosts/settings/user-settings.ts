import { relative } from 'node:path';
import { messageOf, Refusal } from '../../errors.js';
import { readBytes } from '../../store/read-history.js';
import type { Site } from '../host-settings.js';

/** What `read` makes of one of the user's own settings files. A missing file is the empty text. */
export function readUserFile<T>(path: string, read: (text: string) => T): T {
  try {
    return read(readBytes({ path, name: 'it' })?.toString() ?? '');
  } catch (error) {
    throw new Refusal(`${path} cannot be used: ${messageOf(error)}. Mend that and try again.`);
  }
}

/** This project's entries in a host's table of projects. A worktree shares those of its main checkout. */
export function entriesFor<Entry>({ project, repository }: Site, projects: unknown): Entry[] {
  const folders = [project.root, repository?.checkout ?? project.root];
  return Object.entries((projects ?? {}) as Record<string, Entry>).flatMap(([key, entry]) =>
    folders.some((folder) => !relative(folder, key.replace(/^\\\\\?\\/, ''))) ? [entry] : [],
  );
}
