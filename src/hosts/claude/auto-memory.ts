import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { git } from '../../store/git.js';
import { isSwitchedOn } from '../../is-switched-on.js';
import { attempt } from '../../errors.js';
import { claudeFolder, localSettingsFile, teamSettingsFile, userSettingsFile } from './folders.js';
import { readJsonAt } from '../settings/json-tree.js';

/** Claude Code cuts a longer name here, and adds a hash. */
const longestName = 200;

/** Where Claude Code keeps a project's Auto Memory, unless that is switched off. The folder may not exist. */
export async function autoMemoryFolder(root: string): Promise<string | undefined> {
  const userSettings = userSettingsFile();
  const strongestFirst = [
    join(root, localSettingsFile),
    join(root, teamSettingsFile),
    userSettings,
  ];
  const enabled = strongestFirst
    .map((file) => setting(file, 'autoMemoryEnabled'))
    .find((value) => value !== undefined);
  if (enabled === false || isSwitchedOn('CLAUDE_CODE_DISABLE_AUTO_MEMORY')) return undefined;

  // A project must not choose what is read from the user's machine.
  const chosen = setting(userSettings, 'autoMemoryDirectory');
  const moved = typeof chosen === 'string' ? chosen.replace(/^~(?=[/\\])/, () => homedir()) : '';
  if (isAbsolute(moved)) return resolve(moved);

  const projects = join(claudeFolder(), 'projects');
  const name = (await mainWorktree(root)).normalize().replace(/[^A-Za-z0-9]/g, '-');
  const others = name.length > longestName && existsSync(projects) ? readdirSync(projects) : [];
  return join(
    projects,
    others.find((other) => other.startsWith(name.slice(0, longestName))) ?? name,
    'memory',
  );
}

/** All worktrees of a repository share one memory. */
async function mainWorktree(root: string): Promise<string> {
  const [common = '', top = root] =
    (await git(root, 'rev-parse', '--git-common-dir', '--show-toplevel'))?.split('\n') ?? [];
  return basename(common) === '.git' ? dirname(resolve(root, common)) : resolve(top);
}

/** Claude Code passes over a settings file that it cannot read. */
function setting(file: string, key: string): unknown {
  return attempt(() => readJsonAt(readFileSync(file, 'utf8'), [key]));
}
