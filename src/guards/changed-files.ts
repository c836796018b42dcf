import { lstatSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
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
 * The project's files that were last changed or deleted within one of the spans. No reading of a command line can
 * tell what a formatter or a script wrote, but the files' own times can. What git ignores is left out.
 * `stirred` is a folder that changes all the time, so that its time dates no deletion.
 */
export async function changedWithin(
  root: string,
  spans: Span[],
  stirred?: string,
): Promise<FileChange[]> {
  if (spans.length === 0) return [];
  const listed =
    (await listedByGit(root, Math.min(...spans.map(([from]) => from)))) ??
    walk(root, walkLimit).files;
  const changes = [...new Set(listed)].flatMap((file) => {
    const stats = statsOf(join(root, file));
    if (!stats?.isDirectory())
      return { file, at: stats?.ctimeMs ?? changeTime(join(root, file), stirred) };
    // Git lists a repository within the repository as one folder.
    const inner = walk(join(root, file), walkLimit).files.map(
      (name) => `${file.replace(/\/$/, '')}/${name}`,
    );
    return inner.map((name) => ({ file: name, at: changeTime(join(root, name), stirred) }));
  });
  return changes.filter(({ at }) => spans.some(([from, to]) => from <= at && at <= to));
}

/** When a file last changed. For one that is gone, that is when the folder it was in did. */
function changeTime(path: string, stirred: string | undefined): number {
  if (path === stirred || path === dirname(path)) return 0;
  return statsOf(path)?.ctimeMs ?? changeTime(dirname(path), stirred);
}

/** Tracked and new files, and those that `git rm` or a commit has taken away. None of this runs a filter. */
async function listedByGit(root: string, since: number): Promise<string[] | undefined> {
  const deleted = ['-z', '--name-only', '--relative', '--no-renames', '--diff-filter=D'];
  const [tagged, ...gone] = await Promise.all([
    git(root, 'ls-files', '-z', '-t', '--cached', '--others', '--exclude-standard'),
    git(root, 'diff-index', '--cached', ...deleted, 'HEAD'),
    git(
      root,
      'log',
      '--format=',
      '--no-show-signature',
      `--since=@${Math.floor(since / 1000) - 1}`,
      ...deleted,
    ),
  ]);
  // `S` marks what a sparse checkout leaves out.
  const present = tagged
    ?.split('\0')
    .flatMap((entry) => (entry.startsWith('S') ? [] : entry.slice(2)));
  return (
    present && [...present, ...gone.flatMap((names) => names?.split('\0') ?? [])].filter(Boolean)
  );
}

export function statsOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    // Its folder is closed, or has become a file.
    return undefined;
  }
}
