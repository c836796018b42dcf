import type { HostSettings, Wanted } from '../host-settings.js';
import { programFile, serverName } from '../layout.js';
import { withHandlers } from '../settings/edit-hooks.js';
import { addJsonItem, removeJsonItems } from '../settings/edit-json.js';
import { withJsonServer, withoutJsonServer } from '../settings/edit-server.js';
import { handlersOf } from '../settings/handlers.js';
import { denyLists } from './deny-list.js';
import { launchFolderVariable, localSettingsFile, teamSettingsFile } from './folders.js';
import { tools } from './tools.js';
import { checkClaudeTrust } from './trust.js';

const handlers = handlersOf({ key: 'claude', launchFolderVariable, watchedTools: tools.watched });

/** `maintain` can delete records, so it always asks. */
const allowedTools = ['context', 'search', 'show', 'record', 'knowledge', 'audit', 'iterate'].map(
  (tool) => `mcp__${serverName}__${tool}`,
);
const allowPath = ['permissions', 'allow'];
const enabledPath = ['enabledMcpjsonServers'];

export const settings: HostSettings = {
  skills: {
    folder: '.claude/skills',
    prefix: '/',
    commandFolder: '.claude/commands',
    namesakes: (skill) => [`.claude/commands/${skill}.md`],
  },
  handlers,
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
      add: (text, wanted) => addJsonItem(withSettings(text, wanted), enabledPath, serverName),
      remove: (text) =>
        removeJsonItems(withoutSettings(text), enabledPath, (name) => name === serverName),
    },
    {
      file: '.mcp.json',
      without: `Claude Code has no MCP server. Add it for yourself: claude mcp add --scope local ${serverName} -- node "$PWD/${programFile}" mcp`,
      add: withJsonServer,
      remove: withoutJsonServer,
    },
  ],
  denyLists,
  nextSteps: (_site, archiveSkill) => [
    `Claude Code: start a new conversation and trust this folder. ${archiveSkill} archives on request.`,
  ],
  checkTrust: checkClaudeTrust,
};

function withSettings(text: string, { hooks }: Wanted): string {
  const hooked = withHandlers(text, hooks ? handlers : []);
  return allowedTools.reduce((edited, tool) => addJsonItem(edited, allowPath, tool), hooked);
}

function withoutSettings(text: string): string {
  return removeJsonItems(withHandlers(text, []), allowPath, (tool) =>
    allowedTools.includes(tool as string),
  );
}
