import { tomlServers } from '../settings/edit-server.js';
import { readUserFile } from '../settings/user-settings.js';
import { userConfigFile } from './folders.js';

const toolFeatures = [
  'shell_tool',
  'unified_exec',
  'multi_agent',
  'multi_agent_v2',
  'apps',
  'plugins',
  'view_image',
  'image_generation',
  'hooks',
];

/** Codex has no one flag for a run without tools, so each source of them is switched off. */
export function withoutTools(): string[] {
  const servers = Object.keys(readUserFile(userConfigFile(), tomlServers));
  const settings = [
    ...toolFeatures.map((feature) => `features.${feature}=false`),
    ...servers
      .filter((name) => /^[\w-]+$/.test(name))
      .map((name) => `mcp_servers.${name}.enabled=false`),
    'web_search=disabled',
  ];
  return settings.flatMap((setting) => ['-c', setting]);
}
