import { programFile, skillName } from '../layout.js';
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
    !hooks && 'Hooks are off, so nothing is recalled unasked. `rrr init --no-hooks=false` adds them.',
    repository &&
      !local &&
      result.changes.some(({ file }) => file.startsWith('.agents/')) &&
      'Commit the new files. Teammates need only Node.',
    `Check it all: node ${programFile} doctor`,
    ...setup.closing,
  ].filter((step) => typeof step === 'string');
}
