import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ownCommand, skillName } from '../hosts/layout.js';
import type { Setup, SetupResult } from './setup.js';

/** What is left for the user to do after `init`, which trusts nothing on their behalf. */
export function nextSteps(setup: Setup, result: SetupResult): string[] {
  const { hosts, hooks, local, repository, nameTakenIn } = setup;
  const skillIn = (folder: string): string => (nameTakenIn.has(folder) ? skillName : 'session-log');
  return [
    hosts.includes('codex') &&
      `Codex: trust this folder${hooks ? ', then trust the hooks in /hooks; it skips them silently until you do' : ''}. $${skillIn('.agents')} archives on request.`,
    hosts.includes('claude') &&
      `Claude Code: start a new conversation and trust this folder. /${skillIn('.claude')} archives on request.`,
    hosts.includes('codex') &&
      hooks &&
      repository?.isLinkedWorktree &&
      !existsSync(join(repository.checkout, repository.prefix, '.codex/hooks.json')) &&
      `In a worktree Codex reads the hooks of the main checkout. Run init in ${repository.checkout} too.`,
    !hooks &&
      'Hooks are off, so nothing is recalled unasked. Run init with --no-hooks=false to add them.',
    repository &&
      !local &&
      result.changes.some(({ file }) => file.startsWith('.agents/')) &&
      `Commit these files. Teammates need only Node, and once in each clone: ${ownCommand} init`,
    `Check it all: ${ownCommand} doctor`,
    ...setup.closing,
  ].filter((step) => typeof step === 'string');
}
