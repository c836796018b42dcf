import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { historyFileName } from '../../history/format.js';
import { skillFolder } from '../../hosts/layout.js';
import { hosts } from '../../hosts/registry.js';
import { changedWithin, statsOf, type FileChange } from '../changed-files.js';
import { isIgnored } from '../../store/git.js';
import { busySpans, type PastActivity } from './activity.js';

/** The two are kept apart, as a required command may itself write files while it runs. */
export interface LastEdits {
  byEditTool?: FileChange;
  byShell?: FileChange;
}

/** What the hosts and this program write for themselves. */
const bookkeeping = [
  historyFileName,
  skillFolder,
  ...hosts.flatMap(({ tools }) => tools.bookkeeping),
];

/** The latest edits to the project that some steps made after a time. */
export async function findEdits(
  root: string,
  steps: PastActivity[],
  since: number,
  busyFolder?: string,
): Promise<LastEdits> {
  const spans = busySpans(steps).filter(([, to]) => to > since);
  const edited = steps.flatMap(({ kind, file, at }) =>
    file && kind === 'edited' ? { file, at } : [],
  );
  const named = steps.flatMap((step) => (step.at > since && changeOfNamed(root, step)) || []);
  return {
    byEditTool: await latest(root, edited, since),
    byShell: await latest(
      root,
      [...named, ...(await changedWithin(root, spans, busyFolder))],
      since,
    ),
  };
}

/** A look at the tree misses an untracked file that is gone, and one that someone else has changed again since. */
function changeOfNamed(root: string, { kind, file, at }: PastActivity): FileChange | undefined {
  if (!file) return undefined;
  const stats = statsOf(join(root, file));
  if (kind === 'removing') return stats ? undefined : { file, at };
  return kind === 'named' && stats?.isFile()
    ? { file, at: Math.min(stats.ctimeMs, at) }
    : undefined;
}

async function latest(
  root: string,
  changes: FileChange[],
  since: number,
): Promise<FileChange | undefined> {
  const ignored = new Set<string>();
  for (const change of changes.filter(({ at }) => at > since).sort((a, b) => b.at - a.at)) {
    const { file } = change;
    if (ignored.has(file) || bookkeeping.some((name) => file.includes(name))) continue;
    // What is gone may have been a folder.
    if (!(await isIgnored(root, existsSync(join(root, file)) ? file : `${file}/`))) return change;
    ignored.add(file);
  }
  return undefined;
}
