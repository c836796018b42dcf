import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '../../errors.js';
import { recordKnownAs } from '../../history/known-as.js';
import type { Outline } from '../../history/outline.js';
import type { Removals } from '../../history/removals.js';
import { shortHash } from '../../text/short-hash.js';
import { currentBranch, findClone, type Clone } from '../clone.js';
import { branchesOf, otherCopies } from '../other-copies.js';
import type { Project } from '../project.js';
import { readState, writeState } from '../state-file.js';
import { cacheFolder } from '../user-folders.js';
import { readJournal } from './files.js';
import { accountsFor, possibleLacks, type Lack } from './lacking.js';
import { writtenIn } from './written.js';

/** What the clone wrote and this checkout's history lacks. */
export interface Located {
  elsewhere: { lack: Lack; branch: string }[];
  /** No worktree and no branch has these. */
  lost: Lack[];
  removals: Removals;
  /** How many of the journal's files could not be read. */
  damaged: number;
}

/** For each lack that git was asked about, the branch that has it, or `null`. */
type Verdicts = Record<string, string | null>;

/** A hook cannot wait for many large files. What is still open then is neither elsewhere nor lost. */
const quickLookMs = 500;

/**
 * A `quick` look trusts that what was written on another branch is still there, and asks git only once
 * about anything else.
 */
export async function locate(
  project: Project,
  history: Outline,
  { quick }: { quick: boolean },
): Promise<Located> {
  const { entries, damaged } = readJournal(project.root);
  const written = writtenIn(entries);
  const isHere = accountsFor(history, written);
  const lacks = possibleLacks(written).filter((lack) => !isHere(lack));
  const clone = findClone(project.root);
  const found = clone
    ? await findBranches(
        project,
        clone,
        lacks.filter((lack) => !lack.isPrivate),
        written.removals,
        quick,
      )
    : new Map<Lack, string | null>();

  const isNowhere = (lack: Lack): boolean => lack.isPrivate || !clone || found.get(lack) === null;
  const lostRecords = new Set(
    lacks.filter((lack) => lack.kind === 'record' && isNowhere(lack)).map(({ key }) => key),
  );
  // An addition to a record that lives on another branch can be put back only there.
  const belongsHere = ({ kind, key }: Lack): boolean =>
    kind !== 'addition' || lostRecords.has(key) || Boolean(recordKnownAs(history, key));
  return {
    elsewhere: [...found].flatMap(([lack, branch]) => (branch ? { lack, branch } : [])),
    lost: lacks.filter((lack) => isNowhere(lack) && belongsHere(lack)),
    removals: written.removals,
    damaged: damaged.length,
  };
}

async function findBranches(
  project: Project,
  clone: Clone,
  lacks: Lack[],
  removals: Removals,
  quick: boolean,
): Promise<Map<Lack, string | null>> {
  const path = join(cacheFolder(project.root), 'located.json');
  const verdicts = { ...(readState(path) as Verdicts | undefined) };
  const guess = guessing(project, clone, verdicts);
  const found = new Map<Lack, string | null>();
  for (const lack of quick ? lacks : []) {
    const branch = guess(lack);
    if (branch !== undefined) found.set(lack, branch);
  }

  let open = lacks.filter((lack) => !found.has(lack));
  if (open.length === 0) return found;
  const deadline = quick ? performance.now() + quickLookMs : Infinity;
  for (const copy of await otherCopies(project, clone)) {
    if (open.length === 0) break;
    if (performance.now() > deadline) return found;
    const history = await copy.read();
    const isThere = history && accountsFor(history, { removals });
    for (const lack of open) if (isThere?.(lack)) found.set(lack, copy.branch);
    open = open.filter((lack) => !found.has(lack));
  }
  for (const lack of open) found.set(lack, null);
  attempt(() => {
    writeState(
      path,
      Object.fromEntries([...found].map(([lack, branch]) => [nameOf(lack), branch])),
    );
  });
  return found;
}

function guessing(
  { root }: Project,
  clone: Clone,
  verdicts: Verdicts,
): (lack: Lack) => string | null | undefined {
  const here = currentBranch(clone);
  const exists = branchesOf(clone);
  const isOther = (branch: string | undefined): branch is string =>
    branch !== undefined && branch !== here && exists(branch);
  return (lack) => {
    if (isOther(lack.branch) && existsSync(lack.root)) return lack.branch;
    if (!lack.branch && lack.root !== root && existsSync(lack.root)) return basename(lack.root);
    const verdict = verdicts[nameOf(lack)];
    return verdict === null || isOther(verdict) ? verdict : undefined;
  };
}

/** Short, and free of the history's words. */
export function nameOf(lack: Lack): string {
  return shortHash(lack.kind + lack.key + (lack.kind === 'addition' ? lack.added.join() : ''));
}
