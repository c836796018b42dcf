import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '../errors.js';
import { historyFileName } from '../history/format.js';
import { outline, type Outline } from '../history/outline.js';
import { currentBranch, worktreesOf, type Clone } from './clone.js';
import { fileStamp } from './file-stamp.js';
import { git, runGit } from './git.js';
import { hasHistory, historyFileIn, type Project } from './project.js';
import { readHistory } from './read-history.js';
import { readIfPresent } from './state-file.js';

/** A committed history as another worktree or a branch has it. */
export interface OtherCopy {
  branch: string;
  read(): Promise<Outline | undefined>;
}

/** The other worktrees' files, then each different file at a branch's tip, the latest first. */
export async function otherCopies(project: Project, clone: Clone): Promise<OtherCopy[]> {
  const inWorktrees = worktreesOf(clone)
    .filter(({ top }) => top !== clone.top && hasHistory(join(top, clone.prefix)))
    .map((worktree) => ({
      branch: currentBranch(worktree) ?? basename(worktree.top),
      read: () =>
        Promise.resolve(
          attempt(() => readHistory(historyFileIn(join(worktree.top, clone.prefix), project))),
        ),
    }));
  const here = currentBranch(clone);
  // What this branch has committed and its file lacks was taken out of the file, so it counts as missing.
  const atTips = (await trackedHistories(project.root, clone)).filter(
    ({ branch }) => branch !== here && !branch.endsWith(`/${here}`),
  );
  const distinct = Map.groupBy(atTips, ({ blob }) => blob);
  return [
    ...inWorktrees,
    ...[...distinct].map(([blob, [first]]) => ({
      branch: first?.branch ?? '',
      read: async () =>
        outline(Buffer.from((await git(project.root, 'cat-file', 'blob', blob)) ?? '')),
    })),
  ];
}

/** The branches that track a history, local ones first, each with git's name for the file's content. */
export async function trackedHistories(
  root: string,
  { prefix }: Clone,
): Promise<{ branch: string; blob: string }[]> {
  const format = '--format=%(objectname) %(refname:short)';
  const tips = await git(
    root,
    'for-each-ref',
    '--sort=-committerdate',
    '--sort=refname:rstrip=-2',
    format,
    'refs/heads',
    'refs/remotes',
  );
  const questions = (tips ? tips.split('\n') : []).flatMap((line) => {
    const [commit, branch = ''] = line.split(' ');
    return ['.Codex', '.codex'].map((folder) => ({
      branch,
      name: `${commit}:${prefix}${folder}/${historyFileName}\n`,
    }));
  });
  if (questions.length === 0) return [];
  const input = questions.map(({ name }) => name).join('');
  const answers = (
    await runGit(root, ['cat-file', '--batch-check=%(objecttype) %(objectname)'], { input })
  ).stdout.split('\n');
  return questions.flatMap(({ branch }, index) => {
    const [type, blob = ''] = answers[index]?.split(' ') ?? [];
    return type === 'blob' ? { branch, blob } : [];
  });
}

/** Returns a test for whether the clone has a branch, which starts no process. */
export function branchesOf({ commonFolder }: Clone): (branch: string) => boolean {
  const packed = readIfPresent(join(commonFolder, 'packed-refs')) ?? '';
  return (branch) =>
    packed.includes(` refs/heads/${branch}\n`) ||
    existsSync(join(commonFolder, 'refs/heads', branch));
}

/** Changes when another branch is checked out, and mostly when a branch or a worktree comes or goes. */
export function branchesStamp(clone: Clone): string {
  const places = ['logs/refs/heads', 'packed-refs', 'worktrees'].map((name) =>
    join(clone.commonFolder, name),
  );
  return [currentBranch(clone), ...places.map(fileStamp)].join();
}
