import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { foldersDownTo, isInside } from '../store/real-path.js';
import type { HostKey } from './host-name.js';

/** The project's root, and the folder that the host was started in. */
interface Start {
  root: string;
  cwd: string;
}

/** What a host does with instruction files when nobody helps it. */
interface InstructionHabits {
  /** The names of a folder's file that is written for this host, in its order of preference. */
  ownNames: string[];
  /** Which of a folder's files it loads. */
  loads(folder: string, start: Start): string[];
  /** Whether it follows an import that leads to this file. */
  follows(path: string, start: Start): boolean;
  /** Whether it also loads `.claude/rules/`, its user file and a role's memory. */
  loadsEverything: boolean;
  /** How much of an instruction file it reads. */
  byteLimit?: number;
  /** The length that its makers advise staying under. */
  advisedLines?: number;
}

const claudeNames = ['CLAUDE.md', '.claude/CLAUDE.md'];
const codexNames = ['AGENTS.override.md', 'AGENTS.md'];

export const instructionHabits: Record<HostKey, InstructionHabits> = {
  claude: {
    ownNames: claudeNames,
    loads(folder, { root, cwd }) {
      const names = [...claudeNames, 'CLAUDE.local.md'];
      // One such file on the way to where it started turns AGENTS.md off in every folder.
      const hasOwn = [folder, ...foldersDownTo(root, cwd)].some(
        (each) => present(each, names).length > 0,
      );
      return present(folder, hasOwn ? names : ['AGENTS.md']);
    },
    // Started in a subfolder, it takes the rest of the project for external, and leaves it out until the user agrees.
    follows: (path, { root, cwd }) =>
      !isInside(root, path) || isInside(cwd, path) || allowsExternalImports(root),
    loadsEverything: true,
    advisedLines: 200,
  },
  codex: {
    ownNames: codexNames,
    loads: (folder, { root, cwd }) =>
      foldersDownTo(root, cwd).includes(folder) ? present(folder, codexNames).slice(0, 1) : [],
    follows: () => false,
    loadsEverything: false,
    byteLimit: 32 * 1024,
  },
};

/** Claude Code's folder for this user. */
export function claudeFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
}

/** Where Claude Code notes what the user has approved in each project. */
export function claudeProjectsFile(): string {
  return join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json');
}

function allowsExternalImports(root: string): boolean {
  try {
    const { projects } = JSON.parse(readFileSync(claudeProjectsFile(), 'utf8')) as {
      projects: Record<string, Record<string, unknown>>;
    };
    return projects[root.replaceAll('\\', '/')]?.hasClaudeMdExternalIncludesApproved === true;
  } catch {
    return false;
  }
}

function present(folder: string, names: string[]): string[] {
  return names.filter((name) => existsSync(join(folder, name)));
}
