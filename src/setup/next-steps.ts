import { ownCommand, skillName } from '../hosts/layout.js';
import type { Setup, SetupResult } from '../hosts/installation/setup.js';

/** What is left for the user to do after `init`, which trusts nothing on their behalf. */
export function nextSteps(setup: Setup, result: SetupResult): string[] {
  const { hostSettings, hooks, local, repository, nameTakenIn } = setup;
  const hostSteps = hostSettings.flatMap((host) => {
    const { folder, prefix } = host.skills;
    return host.nextSteps(setup, prefix + (nameTakenIn.has(folder) ? skillName : 'session-log'));
  });
  return [
    ...hostSteps,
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
