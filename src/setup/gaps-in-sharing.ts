import type { Gap } from '../hosts/host-settings.js';
import { manifestFile, ownCommand, skillFile, skillName } from '../hosts/layout.js';
import { ignoreRules, isNegated } from '../store/repository.js';
import type { Setup } from '../hosts/installation/setup.js';
import { wiresOf } from './wire-hosts.js';

/** What would keep a shared install from reaching a teammate's clone whole. */
export async function gapsInSharing(setup: Setup): Promise<Gap[]> {
  if (!setup.repository || setup.local) return [];
  const gaps = await ignoredFiles(setup);
  for (const host of setup.hostSettings) gaps.push(...((await host.gapsInSharing?.(setup)) ?? []));
  return gaps;
}

export async function noteGapsInSharing(setup: Setup): Promise<void> {
  for (const { message, fix } of await gapsInSharing(setup)) setup.notes.push(`${message} ${fix}`);
}

async function ignoredFiles(setup: Setup): Promise<Gap[]> {
  const { project, changes, hostSettings } = setup;
  const skills = hostSettings.map(({ skills }) => `${skills.folder}/${skillName}/SKILL.md`);
  const names = [
    manifestFile,
    ...skills.filter((name) => name !== skillFile),
    ...wiresOf(setup).flatMap(({ file, audience }) => (audience === 'user' ? [] : file)),
  ].flatMap((name) => (changes.bytes(name) ? changes.realName(name) : []));
  // Rules in git's own list are this user's alone, and those of a private install are about to go.
  const ignored = [...(await ignoreRules(project.root, names))].filter(
    ([, rule]) => !isNegated(rule) && !/info\/exclude:\d+:/.test(rule),
  );
  const [first] = ignored;
  if (!first) return [];
  const program = changes.realName(manifestFile);
  const files = ignored
    .map(([name]) => (name === program ? 'the skill and its program' : name))
    .join(', ');
  const command = first[0] === program ? 'rrr' : ownCommand;
  return [
    {
      message: `Git ignores ${files} (${first[1]}), so a clone will lack that.`,
      fix: `Change the rule, or have each teammate run \`${command} init\`.`,
    },
  ];
}
