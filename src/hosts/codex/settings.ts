import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { git } from '../../store/git.js';
import { withoutBom } from '../../text/lines.js';
import type { Gap, HostSettings, Site, Wanted } from '../host-settings.js';
import { withAgentsBlock, withoutAgentsBlock } from '../settings/agents-block.js';
import { withHandlers } from '../settings/edit-hooks.js';
import { withoutTomlServer, withTomlServer } from '../settings/edit-server.js';
import { handlersOf } from '../settings/handlers.js';
import { denyLists } from './deny-list.js';
import { configFile, hooksFile } from './folders.js';
import { tools } from './tools.js';
import { checkCodexTrust } from './trust.js';

const handlers = handlersOf({
  key: 'codex',
  watchedTools: tools.watched,
  // In units of 4 bytes. By default Codex cuts at 10,000 bytes, a third of the Chinese that Claude Code takes.
  contextKeys: { additionalContextLimit: 10_000 },
});

const triggers = {
  without: 'Codex learns when to use the skill only from the hooks',
  add: (text: string, { description }: Wanted) => withAgentsBlock(text, description),
  remove: withoutAgentsBlock,
};

export const settings: HostSettings = {
  skills: {
    folder: '.agents/skills',
    prefix: '$',
    namesakes: (skill) => [`.codex/skills/${skill}/SKILL.md`, `.Codex/skills/${skill}/SKILL.md`],
  },
  handlers,
  wires: [
    {
      file: hooksFile,
      without: 'Codex has no hooks, and recalls only when the skill is used',
      // Codex discards this file if it has a byte order mark.
      add: (text, { hooks }) =>
        hooks ? withHandlers(withoutBom(text), handlers) : withHandlers(text, []),
      remove: (text) => withHandlers(text, []),
    },
    {
      file: configFile,
      without: 'Codex has no MCP server, and may ask before it archives through the command line',
      add: withTomlServer,
      remove: withoutTomlServer,
    },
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
