import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { hostOf, type HostKey } from '../../hosts/registry.js';
import { realPath } from '../../store/real-path.js';
import { loadFiles } from '../chain/load-files.js';
import type { Candidate, Loaded, RuleFile } from '../chain/rule-file.js';
import type { Reader } from '../chain/reader.js';
import { foldersOf, type Place } from '../chain/select-entries.js';
import { userFiles, type Entry } from '../chain/slots.js';
import { isNative } from './is-native.js';
import { rivalFiles, withoutImportLines } from './rival-files.js';

/** The files that a host loads by itself, given the entries that apply. It also loads some that the chain hides. */
export async function nativeShare(
  reader: Reader,
  host: HostKey,
  place: Place,
  active: Entry[],
): Promise<RuleFile[]> {
  const leaveOut = ({ real, importer }: Candidate): boolean =>
    !!importer && !hostOf(host).instructions.follows(real, place);
  return (await loadFiles(reader, nativeEntries(host, place, active), leaveOut)).files;
}

/**
 * What a host needs the bridge for. `active` are the entries that apply, and `due` those of them that have just come
 * to apply; at the start that is all of them.
 */
export async function bridgedShare(
  reader: Reader,
  host: HostKey,
  place: Place,
  active: Entry[],
  due = active,
): Promise<Loaded> {
  const rivals = await rivalFiles(reader, host, foldersOf(place));
  const wanted = due
    .map((entry) => ({ ...entry, path: rivals.get(entry.path) ?? entry.path }))
    .filter((entry) => !isNative(host, place, entry));
  // The host's own files may import what it does not follow.
  const followsAll = hostOf(host).instructions.follows(place.root, place);
  const own = due === active && !followsAll ? nativeEntries(host, place, active) : [];
  const isPrivate = privacyTest(host);
  const leaveOut = ({ named, real, importer }: Candidate): boolean =>
    isPrivate(named) ||
    isPrivate(real) ||
    // The host's own file may ask for the other one.
    (rivals.has(real) && rivals.get(real) !== importer?.entry.path);
  const { files, skipped } = await loadFiles(reader, [...wanted, ...own], leaveOut);
  if (files.length === 0) return { files, skipped };

  // By text, as one host's file is often a copy of the other's.
  const known = new Set((await nativeShare(reader, host, place, active)).map(({ text }) => text));
  const fresh = files.filter(
    ({ text }) => withoutImportLines(text) && !known.has(text) && known.add(text),
  );
  return { files: fresh, skipped };
}

function nativeEntries(host: HostKey, place: Place, active: Entry[]): Entry[] {
  const inFolders = foldersOf(place).flatMap((folder) =>
    hostOf(host)
      .instructions.loads(folder, place)
      .map((name): Entry => ({
        path: join(folder, name),
        scope: /local/.test(name) ? 'local' : 'project',
        folder,
      })),
  );
  const user: Entry = { path: userFiles().claude, scope: 'user' };
  const others = [user, ...active.filter(({ scope }) => scope === 'rules')];
  return [
    ...inFolders,
    ...others.filter((entry) => isNative(host, place, entry) && existsSync(entry.path)),
  ];
}

/** Claude Code's private files stay with it, by whatever link or import they are reached. */
function privacyTest(host: HostKey): (path: string) => boolean {
  if (hostOf(host).instructions.loadsEverything || process.env.RRR_SHARE_PRIVATE === '1')
    return () => false;
  const { claude } = userFiles();
  const spellings = existsSync(claude) ? [claude, realPath(claude)] : [];
  return (path) => spellings.includes(path) || basename(path).toLowerCase() === 'claude.local.md';
}
