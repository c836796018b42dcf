import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { shortHash } from '../../text/short-hash.js';
import { cloneStateFolder } from '../clone-state.js';
import { findClone } from '../clone.js';
import { fileStamp } from '../file-stamp.js';
import type { JournalEntry } from './entry.js';

// A journal is a folder with a file for each write, so that writers need no lock. A name is the
// write's number, a tie-breaker, and a fingerprint of the history that it left.

const entryName = /^\d{9}-\d{20}-\w+\.json$/;

/** In place of a fingerprint, marks an entry that says that someone else had changed the file. It sorts first. */
export const outsideMark = '0';

/** A clone can hold several projects, each with a journal. The folder may not exist. */
export function journalFolder(root: string): string {
  const prefix = findClone(root)?.prefix;
  return join(cloneStateFolder(root), prefix ? `journal-${shortHash(prefix)}` : 'journal');
}

/** Changes with every write. Empty if nothing was ever written. */
export function journalStamp(root: string): string {
  return fileStamp(journalFolder(root));
}

/** Oldest first. */
export function entryNames(folder: string): string[] {
  const names = existsSync(folder) ? attempt(() => readdirSync(folder)) : [];
  return (names ?? []).filter((name) => entryName.test(name)).sort();
}

/** The start of the next write's name. Take it while holding the history's lock, so that names sort as the writes happened. */
export function nextPosition(names: string[]): string {
  const number = parseInt(names.at(-1) ?? '0', 10) + 1;
  return `${String(number).padStart(9, '0')}-${String(process.hrtime.bigint()).padStart(20, '0')}`;
}

export function fingerprintIn(name: string): string {
  return name.slice(name.lastIndexOf('-') + 1, -'.json'.length);
}

export interface Journal {
  folder: string;
  /** Oldest first. */
  entries: (JournalEntry & { name: string })[];
  /** The files that could not be read. */
  damaged: string[];
}

export function readJournal(root: string): Journal {
  const folder = journalFolder(root);
  const journal: Journal = { folder, entries: [], damaged: [] };
  for (const name of entryNames(folder)) {
    const path = join(folder, name);
    const entry = attempt(() => JSON.parse(readFileSync(path, 'utf8')) as unknown);
    if (isEntry(entry)) journal.entries.push({ ...entry, name });
    else if (existsSync(path)) journal.damaged.push(name);
  }
  return journal;
}

function isEntry(value: unknown): value is JournalEntry {
  const { run, before, after, removals } = (value ?? {}) as Partial<JournalEntry>;
  const lists = [before, after].flatMap((contents) => [
    contents?.records,
    contents?.items,
    contents?.others,
  ]);
  return Boolean(run) && [...lists, removals].every(Array.isArray);
}
