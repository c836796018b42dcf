import { withoutBom } from '../text/lines.js';
import { withAgentsBlock, withoutAgentsBlock } from './agents-block.js';
import { handlersOf } from './handlers.js';
import type { HostKey } from './host-name.js';
import { programFile, serverName } from './layout.js';
import { withHandlers } from './settings/edit-hooks.js';
import { addJsonItem, removeJsonItems } from './settings/edit-json.js';
import {
  withJsonServer,
  withoutJsonServer,
  withoutTomlServer,
  withTomlServer,
} from './settings/edit-server.js';

export interface Wanted {
  hooks: boolean;
  /** The skill's, from SKILL.md. */
  description: string;
}

/** What goes into one of a host's files. The empty text stands for a missing file. */
export interface Wire {
  file: string;
  /** `team` files are left alone by a private install; `user` files are never committed. */
  audience?: 'team' | 'user';
  onlyIfPresent?: boolean;
  /** What the user lacks if the file cannot be changed. */
  without: string;
  add(text: string, wanted: Wanted): string;
  remove(text: string): string;
}

/** `maintain` can delete records, so it always asks. */
const allowedTools = ['context', 'search', 'show', 'record', 'knowledge', 'audit', 'iterate'].map(
  (tool) => `mcp__${serverName}__${tool}`,
);
const allowPath = ['permissions', 'allow'];
const enabledPath = ['enabledMcpjsonServers'];

function withClaudeSettings(text: string, { hooks }: Wanted): string {
  const hooked = withHandlers(text, hooks ? handlersOf('claude') : []);
  return allowedTools.reduce((edited, tool) => addJsonItem(edited, allowPath, tool), hooked);
}

function withoutClaudeSettings(text: string): string {
  return removeJsonItems(withHandlers(text, []), allowPath, (tool) =>
    allowedTools.includes(tool as string),
  );
}

const triggers = {
  without: 'Codex learns when to use the skill only from the hooks',
  add: (text: string, { description }: Wanted) => withAgentsBlock(text, description),
  remove: withoutAgentsBlock,
};

export const wiring: Record<HostKey, Wire[]> = {
  claude: [
    {
      file: '.claude/settings.json',
      audience: 'team',
      without: 'Claude Code has hooks only for those who have run init in their clone',
      add: withClaudeSettings,
      remove: withoutClaudeSettings,
    },
    {
      // Started in a subfolder, Claude Code loads only this file. A handler that is in both fires once.
      file: '.claude/settings.local.json',
      audience: 'user',
      without:
        'Claude Code asks before it starts the MCP server, and has no hooks when started in a subfolder',
      add: (text, wanted) => addJsonItem(withClaudeSettings(text, wanted), enabledPath, serverName),
      remove: (text) =>
        removeJsonItems(withoutClaudeSettings(text), enabledPath, (name) => name === serverName),
    },
    {
      file: '.mcp.json',
      without: `Claude Code has no MCP server. Add it for yourself: claude mcp add --scope local ${serverName} -- node "$PWD/${programFile}" mcp`,
      add: withJsonServer,
      remove: withoutJsonServer,
    },
  ],
  codex: [
    {
      file: '.codex/hooks.json',
      without: 'Codex has no hooks, and recalls only when the skill is used',
      // Codex discards this file if it has a byte order mark.
      add: (text, { hooks }) =>
        hooks ? withHandlers(withoutBom(text), handlersOf('codex')) : withHandlers(text, []),
      remove: (text) => withHandlers(text, []),
    },
    {
      file: '.codex/config.toml',
      without: 'Codex has no MCP server, and may ask before it archives through the command line',
      add: withTomlServer,
      remove: withoutTomlServer,
    },
    { file: 'AGENTS.md', ...triggers },
    // Where this file exists, Codex reads it instead.
    { file: 'AGENTS.override.md', onlyIfPresent: true, ...triggers },
  ],
};
