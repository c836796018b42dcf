import { join } from 'node:path';
import type { HostSettings, Wanted, Wire } from '../host-settings.js';
import { programFile, serverName, userSkillFolder, withSlashes } from '../layout.js';
import { withHandlers, placedHandlers } from '../settings/edit-hooks.js';
import { addJsonItem, removeJsonItems } from '../settings/edit-json.js';
import { withJsonServer, withoutJsonServer } from '../settings/edit-server.js';
import { handlersOf, type HookHabits } from '../settings/handlers.js';
import { denyLists } from './deny-list.js';
import {
  launchFolderVariable,
  localSettingsFile,
  teamSettingsFile,
  claudeFolder,
  claudeProjectsFile,
  userSettingsFile,
} from './folders.js';
import { withoutPermissions, withPermissions, allowPath } from './permissions.js';
import { tools } from './tools.js';
import { checkClaudeTrust } from './trust.js';

const hookHabits: HookHabits = {
  key: 'claude',
  launchFolderVariable,
  watchedTools: tools.watched,
  moreEvents: ['PostToolUseFailure'],
  commandEvents: ['SessionStart'],
  alwaysNamesAgent: true,
};
const enabledPath = ['enabledMcpjsonServers'];

export const settings: HostSettings = {
  skills: {
    folder: '.claude/skills',
    userFolder: () => join(claudeFolder(), 'skills'),
    prefix: '/',
    commandFolder: '.claude/commands',
    namesakes: (skill) => [`.claude/commands/${skill}.md`],
  },
  hookHabits,
  serverHooksSince: '2.1.118',
  userWires,
  backstopFile: localSettingsFile,
  userNextStep: 'Claude Code: start a new conversation. /session-log archives on request.',
  wires: [
    {
      file: teamSettingsFile,
      audience: 'team',
      without: 'Claude Code has hooks only for those who have run init in their clone',
      add: withSettings,
      remove: withoutSettings,
    },
    {
      // Started in a subfolder, Claude Code loads only this file. A handler that is in both fires once.
      file: localSettingsFile,
      audience: 'user',
      without:
        'Claude Code asks before it starts the MCP server, and has no hooks when started in a subfolder',
      add: withSettings,
      remove: withoutSettings,
    },
    {
      file: '.mcp.json',
      without: `Claude Code has no MCP server. Add it for yourself: claude mcp add --scope local ${serverName} -- node "$PWD/${programFile}" mcp`,
      add: (text) => withJsonServer(text, 'project'),
      remove: withoutJsonServer,
    },
  ],
  denyLists,
  nextSteps: (_site, archiveSkill) => [
    `Claude Code: start a new conversation and trust this folder. ${archiveSkill} archives on request.`,
  ],
  checkTrust: checkClaudeTrust,
};

/** A hook whose server is not enabled fails at every event, so the file that has the hooks also enables it. */
function withSettings(text: string, wanted: Wanted): string {
  const allowed = withPermissions(
    text,
    [teamSettingsFile, localSettingsFile, userSettingsFile()].map((file) => wanted.peek(file)),
  );
  return addJsonItem(
    withHandlers(allowed, handlersOf(hookHabits, wanted)),
    enabledPath,
    serverName,
  );
}

function withoutSettings(text: string): string {
  return removeJsonItems(
    withoutPermissions(withHandlers(text, [])),
    enabledPath,
    (name) => name === serverName,
  );
}

function userWires(): Wire[] {
  // Claude Code asks before it reads a file outside the project. In a rule, two slashes start an absolute path.
  const folder = withSlashes(userSkillFolder()).replace(
    /^([A-Z]):/i,
    (_drive, letter: string) => `/${letter.toLowerCase()}`,
  );
  const readRule = `Read(/${folder.replace(/[()*?[\]]/g, '\\$&')}/**)`;
  return [
    {
      file: userSettingsFile(),
      without: 'Claude Code has no hooks, and asks before each tool',
      add(text, wanted) {
        const isFirst = placedHandlers(text).length === 0;
        const hooked = withHandlers(withPermissions(text), handlersOf(hookHabits, wanted));
        return isFirst ? addJsonItem(hooked, allowPath, readRule) : hooked;
      },
      remove: (text) =>
        removeJsonItems(
          withoutPermissions(withHandlers(text, [])),
          allowPath,
          (rule) => rule === readRule,
        ),
    },
    {
      file: claudeProjectsFile(),
      without: 'Claude Code has no MCP server',
      add: (text) => withJsonServer(text, 'user'),
      remove: withoutJsonServer,
    },
  ];
}
