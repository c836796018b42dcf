import { existsSync } from 'node:fs';
import { join, dirname } from 'node:path';
import { git } from '../../store/git.js';
import { withoutBom } from '../../text/lines.js';
import type { Gap, HostSettings, Site, Wanted } from '../host-settings.js';
import { userSkillFolder } from '../layout.js';
import { withAgentsBlock, withoutAgentsBlock } from '../settings/agents-block.js';
import { withHandlers } from '../settings/edit-hooks.js';
import { withoutTomlServer, withTomlServer } from '../settings/edit-server.js';
import { handlersOf, type HookHabits } from '../settings/handlers.js';
import { denyLists } from './deny-list.js';
import { withSkillsOff } from './duplicate-skills.js';
import { configFile, hooksFile, codexFolder, userConfigFile } from './folders.js';
import { tools } from './tools.js';
import { checkCodexTrust } from './trust.js';

const hookHabits: HookHabits = {
  key: 'codex',
  watchedTools: tools.watched,
  moreEvents: [],
  commandEvents: [],
  alwaysNamesAgent: false,
  // In units of 4 bytes. By default Codex cuts at 10,000 bytes, a third of the Chinese that Claude Code takes.
  contextKeys: { additionalContextLimit: 10_000 },
};

const hooksWire = {
  without: 'Codex has no hooks, and recalls only when the skill is used',
  add(text: string, wanted: Wanted): string {
    const handlers = handlersOf(hookHabits, wanted);
    // Codex discards this file if it has a byte order mark.
    return withHandlers(handlers.length > 0 ? withoutBom(text) : text, handlers);
  },
  remove: (text: string) => withHandlers(text, []),
};
const serverWire = {
  without: 'Codex has no MCP server, and may ask before it archives through the command line',
  add: (text: string, { scope }: Wanted) => withTomlServer(text, scope),
  remove: withoutTomlServer,
};

const triggers = {
  without: 'Codex learns when to use the skill only from the hooks',
  add: (text: string, { description }: Wanted) => withAgentsBlock(text, description),
  remove: withoutAgentsBlock,
};

export const settings: HostSettings = {
  skills: {
    folder: '.agents/skills',
    userFolder: () => dirname(userSkillFolder()),
    prefix: '$',
    namesakes: (skill) => [`.codex/skills/${skill}/SKILL.md`, `.Codex/skills/${skill}/SKILL.md`],
  },
  hookHabits,
  serverHooksSince: '0.150.0',
  userWires: () => [
    { file: join(codexFolder(), 'hooks.json'), ...hooksWire },
    {
      file: userConfigFile(),
      ...serverWire,
      remove: (text) => withSkillsOff(withoutTomlServer(text), undefined),
    },
  ],
  backstopFile: hooksFile,
  userNextStep:
    'Codex: start it, and trust the hooks in /hooks; it skips them silently until you do. $session-log archives on request.',
  withoutDuplicates: { file: userConfigFile, edit: withSkillsOff },
  wires: [
    { file: hooksFile, ...hooksWire },
    { file: configFile, ...serverWire },
    { file: 'AGENTS.md', ...triggers },
    // Where this file exists, Codex reads it instead.
    { file: 'AGENTS.override.md', onlyIfPresent: true, ...triggers },
  ],
  denyLists,
  nextSteps,
  gapsInSharing: misspeltFolder,
  checkTrust: checkCodexTrust,
};

function nextSteps({ hooks, repository }: Site, archiveSkill: string): string[] {
  const trustHooks = ', then trust the hooks in /hooks; it skips them silently until you do';
  const steps = [
    `Codex: trust this folder${hooks ? trustHooks : ''}. ${archiveSkill} archives on request.`,
  ];
  if (hooks && repository?.isLinkedWorktree) {
    const { checkout, prefix } = repository;
    if (!existsSync(join(checkout, prefix, hooksFile))) {
      steps.push(
        `In a worktree Codex reads the hooks of the main checkout. Run init in ${checkout} too.`,
      );
    }
  }
  return steps;
}

/** On a case-insensitive disk Codex's files land in an older `.Codex`, and git records that spelling. */
async function misspeltFolder({ project, changes }: Site): Promise<Gap[]> {
  const misspelt = '.Codex/config.toml';
  const tracked = await git(project.root, 'ls-files', '--', `:(icase)${configFile}`);
  const names = tracked ? tracked.split('\n') : [changes.realName(configFile)];
  if (!names.includes(misspelt)) return [];
  return [
    {
      message: "Codex's settings are in .Codex, and on Linux it reads only .codex.",
      fix: 'Rename the folder to .codex, by way of another name where case is ignored, and commit that. The history works in either.',
    },
  ];
}
