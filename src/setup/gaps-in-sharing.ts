import { git } from '../store/git.js';
import { claudeSkillFile, manifestFile, ownCommand } from '../hosts/layout.js';
import { ignoreRules, isNegated } from '../store/repository.js';
import type { Setup } from './setup.js';
import { wiresOf } from './wire-hosts.js';

interface Gap {
  message: string;
  fix: string;
}

/** What would keep a shared install from reaching a teammate's clone whole. */
export async function gapsInSharing(setup: Setup): Promise<Gap[]> {
  if (!setup.repository || setup.local) return [];
  return (await Promise.all([ignoredFiles(setup), misspeltFolder(setup)])).flat();
}

export async function noteGapsInSharing(setup: Setup): Promise<void> {
  for (const { message, fix } of await gapsInSharing(setup)) setup.notes.push(`${message} ${fix}`);
}

async function ignoredFiles(setup: Setup): Promise<Gap[]> {
  const { project, changes, hosts } = setup;
  const names = [
    manifestFile,
    ...(hosts.includes('claude') ? [claudeSkillFile] : []),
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

/** On a case-insensitive disk Codex's files land in an older `.Codex`, and git records that spelling. */
async function misspeltFolder({ project, changes, hosts }: Setup): Promise<Gap[]> {
  if (!hosts.includes('codex')) return [];
  const [right, wrong] = ['.codex/config.toml', '.Codex/config.toml'];
  const tracked = await git(project.root, 'ls-files', '--', `:(icase)${right}`);
  if (!(tracked?.split('\n').includes(wrong) || (!tracked && changes.realName(right) === wrong)))
    return [];
  return [
    {
      message: "Codex's settings are in .Codex, and on Linux it reads only .codex.",
      fix: 'Rename the folder to .codex, by way of another name where case is ignored, and commit that. The history works in either.',
    },
  ];
}
