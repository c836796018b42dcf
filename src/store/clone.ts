import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isRepository } from './is-repository.js';
import { realPath, relativePath } from './real-path.js';
import { readIfPresent } from './state-file.js';

// Hooks ask these things on every event, so they are read from git's files and start no process.

export interface Worktree {
  /** Its top folder. Real and absolute, like every path here. */
  top: string;
  /** The git folder that holds its HEAD and its index. */
  gitFolder: string;
}

/** A clone, as seen from a folder in one of its worktrees. */
export interface Clone extends Worktree {
  /** The git folder that all worktrees share. */
  commonFolder: string;
  /** The top of the main checkout. A bare repository has none. */
  mainCheckout: string | undefined;
  /** The folder's path from `top`, ending in a slash unless it is empty. */
  prefix: string;
}

/** The clone that a real, absolute folder lies in, if it lies in one. */
export function findClone(folder: string): Clone | undefined {
  let top = folder;
  while (!isRepository(top)) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  const gitFolder = gitFolderOf(top);
  if (!gitFolder) return undefined;

  const commonFolder = follow(gitFolder, readLine(gitFolder, 'commondir')) ?? gitFolder;
  const isMain = gitFolder === commonFolder && !isBare(commonFolder);
  return {
    top,
    gitFolder,
    commonFolder,
    mainCheckout: isMain ? top : mainCheckoutOf(commonFolder),
    prefix: top === folder ? '' : `${relativePath(top, folder)}/`,
  };
}

/** The worktrees that are on the disk, the main checkout first. */
export function worktreesOf({ commonFolder, mainCheckout }: Clone): Worktree[] {
  const worktrees = mainCheckout ? [{ top: mainCheckout, gitFolder: commonFolder }] : [];
  const register = join(commonFolder, 'worktrees');
  for (const name of existsSync(register) ? readdirSync(register) : []) {
    const gitFolder = join(register, name);
    const link = follow(gitFolder, readLine(gitFolder, 'gitdir'));
    if (link) worktrees.push({ top: dirname(link), gitFolder });
  }
  return worktrees;
}

/** A project's folder in each worktree of its clone. Outside git there are none. */
export function rootsInWorktrees(root: string): string[] {
  const clone = findClone(root);
  return clone ? worktreesOf(clone).map(({ top }) => resolve(top, clone.prefix)) : [];
}

/** The branch that is checked out or being rebased. A detached HEAD has none. */
export function currentBranch({ gitFolder }: Worktree): string | undefined {
  const head =
    readLine(gitFolder, 'rebase-merge/head-name') ??
    readLine(gitFolder, 'rebase-apply/head-name') ??
    readLine(gitFolder, 'HEAD');
  const branch = head && /^(?:ref: )?refs\/heads\/(.+)/.exec(head)?.[1];
  // A repository that keeps its refs in a reftable has this placeholder in HEAD.
  return branch === '.invalid' ? undefined : branch;
}

/** In a linked worktree or a submodule, `.git` is a file that names the git folder. */
function gitFolderOf(top: string): string | undefined {
  const path = join(top, '.git');
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realPath(path);
  return follow(top, readLine(top, '.git')?.replace(/^gitdir: /, ''));
}

function mainCheckoutOf(commonFolder: string): string | undefined {
  if (isBare(commonFolder)) return undefined;
  if (basename(commonFolder) === '.git') return dirname(commonFolder);
  // A submodule's git folder lies in its parent's, and names its checkout.
  return follow(commonFolder, coreSetting(commonFolder, 'worktree'));
}

function isBare(commonFolder: string): boolean {
  return coreSetting(commonFolder, 'bare') === 'true';
}

/** A setting that git itself wrote when it made the repository, and so in this one form. */
function coreSetting(commonFolder: string, key: 'bare' | 'worktree'): string | undefined {
  const config = readIfPresent(join(commonFolder, 'config'));
  return config?.match(new RegExp(`^\\s*${key} = (.+)`, 'm'))?.[1];
}

function readLine(folder: string, name: string): string | undefined {
  return readIfPresent(join(folder, name))?.trimEnd();
}

/** Where a path that git wrote in a file leads, if anything is there. */
function follow(folder: string, link: string | undefined): string | undefined {
  const path = link && resolve(folder, link);
  return path && existsSync(path) ? realPath(path) : undefined;
}
