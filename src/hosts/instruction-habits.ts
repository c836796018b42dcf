import { homedir } from 'node:os';
import { join } from 'node:path';
import type { HostKey } from './host-name.js';

/** What a host does with instruction files when nobody helps it. */
export interface InstructionHabits {
  /** The names of a folder's file that is written for this host, in its order of preference. */
  ownNames: string[];
  /** Which files of a folder it loads, given a test for whether one is there. */
  loads(has: (name: string) => boolean): string[];
  /** Whether it also loads imports, `.claude/rules/`, deeper folders, its user file and a role's memory. */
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
    loads(has) {
      const own = [...claudeNames, 'CLAUDE.local.md'].filter(has);
      return own.length > 0 ? own : ['AGENTS.md'].filter(has);
    },
    loadsEverything: true,
    advisedLines: 200,
  },
  codex: {
    ownNames: codexNames,
    loads: (has) => codexNames.filter(has).slice(0, 1),
    loadsEverything: false,
    byteLimit: 32 * 1024,
  },
};

/** Claude Code's folder for this user. */
export function claudeFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
}
