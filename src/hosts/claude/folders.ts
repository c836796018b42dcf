import { homedir } from 'node:os';
import { join } from 'node:path';

/** Names the folder that Claude Code was started in. A hook's own folder follows the model's `cd`. */
export const launchFolderVariable = 'CLAUDE_PROJECT_DIR';

export const teamSettingsFile = '.claude/settings.json';
export const localSettingsFile = '.claude/settings.local.json';

/** Claude Code's folder for this user. */
export function claudeFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude');
}

export function userSettingsFile(): string {
  return join(claudeFolder(), 'settings.json');
}

/** Where Claude Code notes what the user has approved in each project. */
export function claudeProjectsFile(): string {
  return join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json');
}
