import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { HostKey } from '../hosts/host-name.js';
import { instructionHabits } from '../hosts/instruction-habits.js';
import { realPath } from '../store/real-path.js';
import { loadFiles, type Loaded, type RuleFile } from './chain/load-files.js';
import type { ParseCache } from './chain/parse-cache.js';
import { foldersOf, type Place } from './chain/select-entries.js';
import { foldersDownTo, userFiles, type Entry } from './chain/slots.js';
import { rivalFiles, withoutImportLines } from './rival-files.js';

export interface Share {
  /** What the host loads by itself. */
  native: RuleFile[];
  /** What it needs the bridge for. */
  bridged: Loaded;
}

/**
 * Divides what a host should know between the host and the bridge. `active` are the entries that apply, and `due`
 * those of them that are still to be delivered.
 */
export async function hostShare(
  host: HostKey,
  place: Place,
  { active, due }: { active: Entry[]; due: Entry[] },
  cache: ParseCache,
): Promise<Share> {
  const { root } = place;
  const { loadsEverything } = instructionHabits[host];
  const own = nativeEntries(host, place, active);
  const native = (await loadFiles(root, own, cache, ({ importer }) => !loadsEverything && !!importer)).files;

  const rivals = await rivalFiles(host, root, foldersOf(place), cache);
  const wanted = due.map((entry) => ({ ...entry, path: rivals.get(entry.path) ?? entry.path }));
  const isPrivate = privacyTest(host);
  const leaveOut = ({ real, entry, importer }: RuleFile): boolean =>
    isPrivate(real) ||
    isPrivate(entry.path) ||
    // The host's own file may ask for the other one.
    (rivals.has(real) && rivals.get(real) !== importer?.entry.path);
  const { files, skipped } = await loadFiles(root, loadsEverything ? wanted : [...wanted, ...own], cache, leaveOut);

  const known = new Set(native.map(({ text }) => text));
  const fresh = files.filter((file) => withoutImportLines(file.text) && !known.has(file.text) && known.add(file.text));
  return { native, bridged: { files: fresh, skipped } };
}

/** Whether the host loads an entry by itself, as far as its name tells. */
export function isNative(host: HostKey, { root, cwd }: Place, { path, scope, folder }: Entry): boolean {
  const habits = instructionHabits[host];
  if (!folder) return habits.loadsEverything && path === userFiles().claude;
  if (scope === 'rules') return habits.loadsEverything && basename(dirname(path)) !== '.chainlesschain';
  return (
    (habits.loadsEverything || foldersDownTo(root, cwd).includes(folder)) &&
    habits.loads((name) => existsSync(join(folder, name))).some((name) => join(folder, name) === path)
  );
}

/** A host also loads those of its files that the chain hides. */
function nativeEntries(host: HostKey, place: Place, entries: Entry[]): Entry[] {
  const inFolders = foldersOf(place).flatMap((folder) =>
    instructionHabits[host]
      .loads((name) => existsSync(join(folder, name)))
      .map((name): Entry => ({ path: join(folder, name), scope: /local/.test(name) ? 'local' : 'project', folder })),
  );
  const user: Entry = { path: userFiles().claude, scope: 'user' };
  return [user, ...inFolders, ...entries.filter(({ scope }) => scope === 'rules')].filter(
    (entry) => isNative(host, place, entry) && existsSync(entry.path),
  );
}

/** Claude Code's private files stay with it, by whatever link or import they are reached. */
function privacyTest(host: HostKey): (path: string) => boolean {
  if (instructionHabits[host].loadsEverything || process.env.RRR_SHARE_PRIVATE === '1') return () => false;
  const { claude } = userFiles();
  const spellings = existsSync(claude) ? [claude, realPath(claude)] : [];
  return (path) => spellings.includes(path) || basename(path).toLowerCase() === 'claude.local.md';
}
