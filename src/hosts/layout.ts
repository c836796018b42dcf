import { homedir } from 'node:os';
import { join, sep } from 'node:path';
import { userDataFolder } from '../store/user-folders.js';

export const skillName = 'rrr-context-history';
export const serverName = 'rrr';
/** The server's tool that takes the hosts' events. */
export const hookTool = 'hook';

// Where an installation lives, from the project's root.
export const skillFolder = `.agents/skills/${skillName}`;
export const skillFile = `${skillFolder}/SKILL.md`;
export { manifestFile } from '../store/install-manifest.js';
export const programFolder = `${skillFolder}/scripts`;
export const programFile = `${programFolder}/rrr.cjs`;
export const configFile = '.agents/rrr.json';
export const emptyConfig = '{}\n';

/** How to run the project's own copy, which needs nothing else installed. */
export const ownCommand = `node ${programFile}`;

/** Whose settings hold an installation. */
export type Scope = 'project' | 'user';

/** Where `rrr install` puts the program, and the skill that every host's copy points to. */
export function userProgramFolder(): string {
  return join(userDataFolder(), 'program');
}

export function userProgramFile(): string {
  return join(userProgramFolder(), 'rrr.cjs');
}

export function userSkillFolder(): string {
  return join(homedir(), skillFolder);
}

/** What an agent is told to read and to run. */
export interface OwnPaths {
  skillFile: string;
  command: string;
  scope: Scope;
}

/** The user's installation never points at a project's copy, which came with a clone. */
export function ownPaths(scope: Scope): OwnPaths {
  if (scope === 'project') return { skillFile, command: ownCommand, scope };
  return {
    skillFile: withSlashes(join(userSkillFolder(), 'SKILL.md')),
    command: `node ${quotedPath(userProgramFile())}`,
    scope,
  };
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** A path as one word, for sh, cmd and PowerShell. */
export function quotedPath(path: string): string {
  const plain = withSlashes(path);
  return `"${sep === '/' ? plain.replace(/["$`\\]/g, '\\$&') : plain}"`;
}
