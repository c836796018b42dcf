import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { historyFileName } from '../../history/format.js';
import { skillFolder } from '../../hosts/layout.js';
import { changedWithin, changeTime, isWithin, type FileChange, type Span } from '../../rules/guards/changed-files.js';
import { isIgnored } from '../../store/git.js';
import { busySpans, type PastStep } from './activity.js';

/** The two are kept apart, as a required command may itself write files while it runs. */
export interface LastEdits {
  byEditTool?: FileChange;
  byShell?: FileChange;
}

/** What the hosts and this program write for themselves. */
const bookkeeping = [
  historyFileName,
  skillFolder,
  '.claude/settings.local.json',
  '.claude/worktrees/',
  '.claude/agent-memory',
];

/** The latest edits to the project that some steps made after a time. */
export async function findEdits(root: string, steps: PastStep[], since: number): Promise<LastEdits> {
  const spans = busySpans(steps).filter(([, to]) => to > since);
  const edited = steps.flatMap(({ kind, file, at }) => (file && kind === 'edited' ? { file, at } : []));
  const named = steps.flatMap((step) => changeOfNamed(root, step, spans, since) ?? []);
  return {
    byEditTool: await latest(root, edited, since),
    byShell: await latest(root, [...named, ...(await changedWithin(root, spans))], since),
  };
}

/** A look at the tree misses an untracked file that is gone, and one that someone else has changed again since. */
function changeOfNamed(
  root: string,
  { kind, file, at }: PastStep,
  spans: Span[],
  since: number,
): FileChange | undefined {
  if (!file) return undefined;
  const path = join(root, file);
  const changed = changeTime(path);
  // A line can name a folder, or a word that never was a file.
  if (!existsSync(path))
    return existsSync(dirname(path)) && isWithin(spans, changed) ? { file, at: changed } : undefined;
  return kind === 'named' && at > since && statSync(path).isFile() ? { file, at: Math.min(changed, at) } : undefined;
}

async function latest(root: string, changes: FileChange[], since: number): Promise<FileChange | undefined> {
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
