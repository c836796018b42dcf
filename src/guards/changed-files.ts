import { lstatSync, type Stats } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { attempt } from '../errors.js';
import { git } from '../store/git.js';
import { walk } from '../inventory/walk.js';

export interface FileChange {
  /** From the root. */
  file: string;
  at: number;
}

/** From one time to another, in milliseconds. */
export type Span = [from: number, to: number];

const walkLimit = { entries: 200_000 };

/**
 * The project's files that were last changed or deleted within one of the spans. No reading of a
 * command line can tell what a formatter or a script wrote, but the files' own times can. What git
 * ignores is left out. `busyFolder` changes around every command, so its time dates no deletion.
 */
export async function changedWithin(
  root: string,
  spans: Span[],
  busyFolder?: string,
): Promise<FileChange[]> {
  if (spans.length === 0) return [];
  const earliest = Math.min(...spans.map(([from]) => from));
  const listed = (await listedByGit(root, earliest)) ?? walk(root, walkLimit).files;
  const changeOf = (file: string): FileChange => ({
    file,
    at: changeTime(join(root, file), busyFolder),
  });
  const changes = [...new Set(listed)].flatMap((file) => {
    const stats = statsOf(join(root, file));
    if (!stats) return changeOf(file);
    if (!stats.isDirectory()) return { file, at: stats.ctimeMs };
    // Git lists a repository within the repository as one folder.
    const inner = walk(join(root, file), walkLimit).files;
    return inner.map((name) => changeOf(posix.join(file, name)));
  });
  return changes.filter(({ at }) => spans.some(([from, to]) => from <= at && at <= to));
}

/** When a file last changed. For one that is gone, that is when the folder it was in did. */
function changeTime(path: string, busyFolder: string | undefined): number {
  if (path === busyFolder || path === dirname(path)) return 0;
  return statsOf(path)?.ctimeMs ?? changeTime(dirname(path), busyFolder);
}

/** Tracked and new files, and those that `git rm` or a commit has taken away. None of this runs a filter. */
async function listedByGit(root: string, since: number): Promise<string[] | undefined> {
  const deleted = ['-z', '--name-only', '--relative', '--no-renames', '--diff-filter=D'];
  const recent = `--since=@${Math.floor(since / 1000) - 1}`;
  const [tagged, ...gone] = await Promise.all([
    git(root, 'ls-files', '-z', '-t', '--cached', '--others', '--exclude-standard'),
    git(root, 'diff-index', '--cached', ...deleted, 'HEAD'),
    git(root, 'log', '--format=', '--no-show-signature', recent, ...deleted),
  ]);
  if (tagged === undefined) return undefined;
  // Each name follows a letter and a space. `S` marks what a sparse checkout leaves out.
  const present = tagged.split('\0').flatMap((line) => (line.startsWith('S') ? [] : line.slice(2)));
  return [...present, ...gone.flatMap((names) => names?.split('\0') ?? [])].filter(Boolean);
}

/** A path whose folder is closed, or has become a file, has none. */
export function statsOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(path, { throwIfNoEntry: false }));
}
