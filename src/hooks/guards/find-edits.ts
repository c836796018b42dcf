import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { historyFileName } from '../../history/format.js';
import { skillFolder } from '../../hosts/layout.js';
import { changedWithin, changeTime, isWithin, type FileChange } from '../../rules/guards/changed-files.js';
import { isIgnored } from '../../store/git.js';
import { busySpans, type PastStep } from './activity.js';

export interface Edit extends FileChange {
  /** A required command may itself write files as it runs, but never with an edit tool. */
  byEditTool?: boolean;
}

/** What the hosts and this program write for themselves. */
const bookkeeping = [
  historyFileName,
  skillFolder,
  '.claude/settings.local.json',
  '.claude/worktrees/',
  '.claude/agent-memory',
];

/** The edits to the project that some steps made after a time, latest first. */
export async function findEdits(root: string, steps: PastStep[], since: number): Promise<Edit[]> {
  const spans = busySpans(steps).filter(([, to]) => to > since);
  const declared = steps.flatMap(({ kind, file, at }): Edit[] => {
    if (!file) return [];
    const path = join(root, file);
    const own = at > since && kind === 'edited' ? [{ file, at, byEditTool: true }] : [];
    const changed = changeTime(path);
    // A line can name what it never wrote, and a word that is no file at all.
    const isReal = existsSync(path) ? statSync(path).isFile() : existsSync(dirname(path));
    const isOwn = isWithin(spans, changed) || (kind === 'named' && at > since && existsSync(path));
    return isReal && isOwn ? [...own, { file, at: Math.min(changed, kind === 'named' ? at : changed) }] : own;
  });

  const ignored = new Set<string>();
  for (const file of new Set(declared.map((edit) => edit.file))) {
    // What is gone may have been a folder.
    if ((await isIgnored(root, file)) || (!existsSync(join(root, file)) && (await isIgnored(root, `${file}/`))))
      ignored.add(file);
  }
  return [...declared, ...(await changedWithin(root, spans))]
    .filter(({ file, at }) => at > since && !ignored.has(file) && !bookkeeping.some((name) => file.includes(name)))
    .sort((a, b) => b.at - a.at);
}
