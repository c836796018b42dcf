import { isOldStructure } from '../../history/complete.js';
import { outline, type Outline } from '../../history/outline.js';
import { git } from '../../store/git.js';
import type { HistoryFile, Project } from '../../store/project.js';
import { markerLine, unmark } from './conflict-markers.js';
import { assertKnownFormat } from './merge-files.js';
import { mergeHistories, type Merged } from './merge-histories.js';
import { mapVersions, type Versions } from './pieces.js';

export interface Resolved extends Merged {
  /** Git is in the middle of a merge, a rebase or the like, and waits for the file. */
  isUnmerged: boolean;
}

/** Brings a side that is still an old log into the format. */
type Convert = (text: string) => Promise<Outline>;

/** Merges the sides of a history that has conflict markers, keeping both where they disagree. */
export async function resolveConflict(
  { root }: Project,
  { name, fromHome }: HistoryFile,
  history: Outline,
  convert: Convert,
): Promise<Resolved | undefined> {
  const text = history.bytes.toString();
  // The scan does not see a conflict that lies inside a code block.
  if (!/^(?:\ufeff?<{7,}|>{7,})\s/m.test(text)) return undefined;
  const [base, ours, theirs] = await Promise.all(
    [1, 2, 3].map((stage) => git(root, 'show', `:${stage}:./${fromHome}`)),
  );
  const isUnmerged = ours !== undefined && theirs !== undefined;
  const staged = isUnmerged ? { base: base ?? '', ours, theirs } : undefined;

  const mend = async (side: string): Promise<Merged & { history: Outline }> => {
    let read = outline(Buffer.from(side));
    assertKnownFormat(read, name);
    const inner = read.conflictLine ? await merge(unmark(side, name)) : undefined;
    if (inner) read = outline(inner.bytes);
    else if (isOldStructure(read)) read = await convert(side);
    return { history: read, bytes: read.bytes, conflicts: inner?.conflicts ?? [] };
  };
  const merge = async (sides: Versions<string>, areRebuilt = true): Promise<Merged> => {
    const [base, ours, theirs] = [
      await mend(sides.base),
      await mend(sides.ours),
      await mend(sides.theirs),
    ];
    const merged = mergeHistories(
      { base: base.history, ours: ours.history, theirs: theirs.history },
      'keep-both',
      { areRebuilt },
    );
    return { ...merged, conflicts: [...ours.conflicts, ...theirs.conflicts, ...merged.conflicts] };
  };

  // Git stores LF where the working file may have CRLF, and `git` drops the last line break.
  const asWorking = (stage: string): string => stage && `${stage}\n`.replace(/\r?\n/g, history.eol);
  if (staged && isAsGitLeftIt(text, staged))
    return { ...(await merge(mapVersions(staged, asWorking), false)), isUnmerged };
  const sides = unmark(text, name);
  if (sides.ours === text) return undefined;
  return {
    ...(await merge({ ...sides, base: staged ? asWorking(staged.base) : sides.base })),
    isUnmerged,
  };
}

/**
 * Git's own copies of the sides are the surest, since a merge by lines can put one record's line into another. But
 * they lack whatever someone has done to the file since.
 */
function isAsGitLeftIt(text: string, staged: Versions<string>): boolean {
  const linesOf = (version: string): Set<string> =>
    new Set(version.split(/\r?\n/).filter((line) => line && !markerLine.test(line)));
  const working = linesOf(text);
  const { base, ours, theirs } = mapVersions(staged, linesOf);
  const isOwed = (line: string): boolean => !base.has(line) || (ours.has(line) && theirs.has(line));
  return (
    [...working].every((line) => ours.has(line) || theirs.has(line) || base.has(line)) &&
    [...ours, ...theirs].every((line) => working.has(line) || !isOwed(line))
  );
}
