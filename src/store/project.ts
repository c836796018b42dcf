import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { historyFileName } from '../history/format.js';
import { Refusal } from '../errors.js';
import { findClone } from './clone.js';
import { isRepository } from './is-repository.js';
import { isPrivate, privateHomeOf } from './private-home.js';
import { projectFile, realPath, relativePath } from './real-path.js';
import type { Run } from './run.js';

export interface Project {
  /** Real and absolute, like `cwd`. */
  root: string;
  /** The folder that the search for the root started in. */
  cwd: string;
  isHome: boolean;
  /** Groups the writes made through this value, for `undo`. Without it each write stands alone. */
  run?: Run;
}

export interface HistoryFile {
  /** Real and absolute. The file may not exist yet. */
  path: string;
  /** As printed: the way to it from where the caller stands. */
  name: string;
  /** The folder that it belongs to: the project's root or, for a private one, the same place in the main checkout. */
  home: string;
  /** Its path from there: `.Codex/对话历史.md`, or wherever that really is. */
  fromHome: string;
  /** A second, different file under the other spelling of the folder. */
  twin?: string;
}

const spellings = [`.Codex/${historyFileName}`, `.codex/${historyFileName}`] as const;

/** The nearest folder with a history; else the git root; else the nearest package; else `directory` itself. */
export function findProject(directory: string): Project {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new Refusal(`${resolve(directory)} is not a folder. Name a folder of the project.`);
  }
  const cwd = realpathSync.native(directory);
  const home = realPath(homedir());
  const walked: string[] = [];
  for (let folder = cwd; folder !== home && folder !== walked.at(-1); folder = dirname(folder)) {
    if (hasHistory(folder)) return { root: folder, cwd, isHome: false };
    if (isRepository(folder))
      return { root: withSharedHistory(folder, walked) ?? folder, cwd, isHome: false };
    walked.push(folder);
  }
  const nearestWith = (name: string): string | undefined =>
    walked.find((folder) => existsSync(join(folder, name)));
  const root = nearestWith('.git') ?? nearestWith('package.json') ?? cwd;
  return { root, cwd, isHome: root === home };
}

/** In a linked worktree, the nearest of these subfolders whose twin in the main checkout has a history. */
function withSharedHistory(top: string, subfolders: string[]): string | undefined {
  const main = subfolders.length > 0 ? findClone(top)?.mainCheckout : undefined;
  if (!main || main === top) return undefined;
  return subfolders.find((folder) => hasHistory(join(main, relativePath(top, folder))));
}

export function hasHistory(folder: string): boolean {
  return spellings.some((name) => existsSync(join(folder, name)));
}

/** The project's history: its own if it has one, or else the clone's private one. */
export function historyFile(project: Project): HistoryFile {
  const { root } = project;
  const home = hasHistory(root) ? root : privateHomeOf(root);
  const isShared = home !== root && hasHistory(home);
  const file = isShared ? historyFileIn(home, project) : undefined;
  return file && isPrivate(file) ? file : historyFileIn(root, project);
}

/** The history that a folder has, or would have. */
export function historyFileIn(home: string, { cwd }: Project): HistoryFile {
  const present = spellings.filter((name) => isPresent(join(home, name)));
  const [name = ignoresCase(home) ? spellings[1] : spellings[0], other] = present;
  const path = projectFile(home, name);
  if (basename(path) !== historyFileName) {
    throw new Refusal(
      `${name} is a link to a file of another name. Point it at a ${historyFileName}, or remove it.`,
    );
  }
  const twin = other && projectFile(home, other);
  return {
    path,
    name: relativePath(cwd, path),
    home,
    fromHome: relativePath(home, path),
    ...(twin && twin !== path && { twin }),
  };
}

export function assertNotHome(project: Project): void {
  if (project.isHome)
    throw new Refusal(
      'The home folder is not a project. Change to a project, or name one with -C DIR.',
    );
}

/** Unlike `existsSync`, this sees a dangling link and does not take a closed folder for an empty one. */
function isPresent(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Where `.Codex` is `.codex`, the lower-case name must reach git, or a Linux clone would not load Codex's hooks. */
function ignoresCase(root: string): boolean {
  const names = existsSync(root) ? readdirSync(root) : [];
  const probe = names.find((name) => /[a-z]/.test(name) && !names.includes(name.toUpperCase()));
  return probe
    ? existsSync(join(root, probe.toUpperCase()))
    : ['darwin', 'win32'].includes(process.platform);
}
