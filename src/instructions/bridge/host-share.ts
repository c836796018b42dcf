import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withSlashes } from '../../hosts/layout.js';
import { hostKeys, hostOf, type HostKey } from '../../hosts/registry.js';
import { realPath } from '../../store/real-path.js';
import { loadFiles } from '../chain/load-files.js';
import type { Candidate, Loaded, RuleFile } from '../chain/rule-file.js';
import type { Reader } from '../chain/reader.js';
import { foldersOf, type Standpoint } from '../chain/select-entries.js';
import { type ChainEntry } from '../chain/slots.js';
import { isNative } from './is-native.js';
import { rivalFiles, withoutImportLines } from './rival-files.js';

/** The files that a host loads by itself, given the entries that apply. It also loads some that the chain hides. */
export async function nativeShare(
  reader: Reader,
  host: HostKey,
  standpoint: Standpoint,
  active: ChainEntry[],
): Promise<RuleFile[]> {
  const leaveOut = ({ real, importer }: Candidate): boolean =>
    !!importer && !hostOf(host).instructions.follows(real, standpoint);
  return (await loadFiles(reader, nativeEntries(host, standpoint, active), leaveOut)).files;
}

/**
 * What a host needs the bridge for. `active` are the entries that apply, and `due` those of them that have just come
 * to apply; at the start that is all of them.
 */
export async function bridgedShare(
  reader: Reader,
  host: HostKey,
  standpoint: Standpoint,
  active: ChainEntry[],
  due = active,
): Promise<Loaded> {
  const rivals = await rivalFiles(reader, host, foldersOf(standpoint));
  const wanted = due
    .map((entry) => ({ ...entry, path: rivals.get(entry.path) ?? entry.path }))
    .filter((entry) => !isNative(host, standpoint, entry));
  // The host's own files may import what it does not follow.
  const followsAll = hostOf(host).instructions.follows(standpoint.root, standpoint);
  const own = due === active && !followsAll ? nativeEntries(host, standpoint, active) : [];
  const isPrivate = privacyTest(host);
  const isExcluded = await exclusionTest(standpoint.root);
  const leaveOut = ({ named, real, importer }: Candidate): boolean =>
    isExcluded(named) ||
    isExcluded(real) ||
    isPrivate(named) ||
    isPrivate(real) ||
    // The host's own file may ask for the other one.
    (rivals.has(real) && rivals.get(real) !== importer?.entry.path);
  const { files, skipped } = await loadFiles(reader, [...wanted, ...own], leaveOut);
  if (files.length === 0) return { files, skipped };

  // By text, as one host's file is often a copy of the other's.
  const known = new Set(
    (await nativeShare(reader, host, standpoint, active)).map(({ text }) => text),
  );
  const fresh: RuleFile[] = [];
  for (const file of files) {
    if (withoutImportLines(file.text) && !known.has(file.text)) fresh.push(file);
    known.add(file.text);
  }
  return { files: fresh, skipped };
}

function nativeEntries(host: HostKey, standpoint: Standpoint, active: ChainEntry[]): ChainEntry[] {
  const habits = hostOf(host).instructions;
  const inFolders = foldersOf(standpoint).flatMap((folder) =>
    habits.loads(folder, standpoint).map((name): ChainEntry => {
      const scope = name === habits.privateName ? 'local' : 'project';
      return { path: join(folder, name), scope, folder };
    }),
  );
  const userFile = habits.userFile?.();
  const user: ChainEntry[] =
    userFile && existsSync(userFile) ? [{ path: userFile, scope: 'user' }] : [];
  const rules = active.filter(
    (entry) => entry.scope === 'rules' && isNative(host, standpoint, entry),
  );
  return [...inFolders, ...user, ...rules];
}

/** A file that one host's settings keep from loading is not handed to another. */
async function exclusionTest(root: string): Promise<(path: string) => boolean> {
  const patterns = hostKeys
    .flatMap((key) => hostOf(key).instructions.exclusions?.(root) ?? [])
    .filter(Boolean);
  if (patterns.length === 0) return () => false;
  const { default: picomatch } = await import('picomatch');
  const matches = picomatch(patterns, { dot: true });
  return (path) => matches(withSlashes(path));
}

/** One host's private files stay with it, by whatever link or import they are reached. */
function privacyTest(host: HostKey): (path: string) => boolean {
  if (process.env.RRR_SHARE_PRIVATE === '1') return () => false;
  const others = hostKeys.filter((key) => key !== host).map((key) => hostOf(key).instructions);
  const names = others.flatMap(({ privateName }) => privateName?.toLowerCase() ?? []);
  const userFiles = others.flatMap((habits) => habits.userFile?.() ?? []).filter(existsSync);
  const paths = [...userFiles, ...userFiles.map(realPath)];
  return (path) => paths.includes(path) || names.includes(basename(path).toLowerCase());
}
