import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { git } from './git.js';
import { realPath } from './real-path.js';

export interface Repository {
  /** The clone's git folder. All worktrees share it. */
  commonFolder: string;
  /** The ignore list that is never committed. All worktrees share it. */
  excludeFile: string;
  /** The project's root from the repository's, ending in a slash unless it is empty. */
  prefix: string;
  /** Tells this project from others that share `excludeFile`. */
  label: string;
  /** The top folder of the main checkout. The hosts tie their trust to it, also in another worktree. */
  checkout: string;
  isLinkedWorktree: boolean;
}

export async function findRepository(root: string): Promise<Repository | undefined> {
  const answer = await git(root, 'rev-parse', '--git-common-dir', '--git-dir', '--show-prefix');
  if (answer === undefined) return undefined;
  const [common = '', own = '', prefix = ''] = answer.split('\n');
  const [commonFolder, ownFolder] = [realPath(resolve(root, common)), realPath(resolve(root, own))];
  return {
    commonFolder,
    excludeFile: realPath(join(commonFolder, 'info/exclude')),
    prefix,
    label: [relative(commonFolder, ownFolder).replaceAll('\\', '/'), prefix]
      .filter(Boolean)
      .join(' '),
    checkout: dirname(commonFolder),
    isLinkedWorktree: commonFolder !== ownFolder,
  };
}

export function looksLikeRepository(root: string): boolean {
  return existsSync(join(root, '.git'));
}

/** A test for the files that `git ls-files` lists with these flags, and for all inside a listed submodule. */
export async function listedByGit(
  root: string,
  ...flags: string[]
): Promise<(name: string) => boolean> {
  // `.Codex` may be `.codex` on this disk.
  const fold = (name: string): string => name.replace(/^\.Codex\//, '.codex/').replace(/\/$/, '');
  const listed = new Set((await git(root, 'ls-files', '-z', ...flags))?.split('\0').map(fold));
  return (name) =>
    fold(name)
      .split('/')
      .some((_part, index, parts) => listed.has(parts.slice(0, index + 1).join('/')));
}

/** The last ignore rule that matches each of these untracked files, as `.gitignore:3:dist`. It may be a `!` rule. */
export async function ignoreRules(root: string, names: string[]): Promise<Map<string, string>> {
  const answer = await git(
    root,
    '-c',
    'core.quotePath=false',
    'check-ignore',
    '--verbose',
    '--',
    ...names,
  );
  const rules = new Map<string, string>();
  for (const line of answer?.split('\n') ?? []) {
    const [rule, name] = line.split('\t');
    if (rule && name) rules.set(name, rule);
  }
  return rules;
}

export function isNegated(rule: string): boolean {
  return /:\d+:!/.test(rule);
}
