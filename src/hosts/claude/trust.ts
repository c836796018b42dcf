import type { Site } from '../host-settings.js';
import {
  claudeProjectsFile,
  localSettingsFile,
  teamSettingsFile,
  userSettingsFile,
} from './folders.js';
import { serverName, type Scope } from '../layout.js';
import { readJsonAt, readJsonItems } from '../settings/json-tree.js';
import { ok, problem, warning, type Finding } from '../installation/check.js';
import { entriesFor, readUserFile } from '../settings/user-settings.js';

const archiving = new RegExp(`^mcp__${serverName}(?:__(?:record|\\*))?$`);

export function checkClaudeTrust(site: Site, scope: Scope): Finding[] {
  if (scope === 'user') return switchesOff(site, userSettingsFile());
  const projects = readUserFile(claudeProjectsFile(), (text) => readJsonAt(text, ['projects']));
  const entries = entriesFor<{ hasTrustDialogAccepted?: boolean } | null>(site, projects);
  return [
    entries.some((entry) => entry?.hasTrustDialogAccepted)
      ? ok('It trusts this folder.')
      : warning(
          'It does not trust this folder yet.',
          'Start `claude` here, and accept the trust dialog.',
        ),
    ...switchesOff(site, userSettingsFile()),
  ];
}

/** Settings of the user's that undo the wiring. */
function switchesOff({ changes, hooks }: Site, userFile: string): Finding[] {
  const read = (text: string): { noHooks: unknown; noServer: boolean; noArchive: boolean } => ({
    noHooks: readJsonAt(text, ['disableAllHooks']),
    noServer: readJsonItems(text, ['disabledMcpjsonServers']).includes(serverName),
    noArchive: readJsonItems(text, ['permissions', 'deny']).some((rule) =>
      archiving.test(String(rule)),
    ),
  });
  // The first of these that sets a value decides, and lists add up.
  const files = [
    ...[localSettingsFile, teamSettingsFile].map((name) => ({
      name,
      ...changes.read(name, read),
    })),
    { name: userFile, ...readUserFile(userFile, read) },
  ];
  const decider = files.find(({ noHooks }) => noHooks !== undefined);
  return files.flatMap(({ name, noHooks, noServer, noArchive }) =>
    [
      hooks &&
        noHooks === true &&
        name === decider?.name &&
        problem(`${name} turns all hooks off.`, 'Remove disableAllHooks.'),
      noServer &&
        problem(
          `${name} turns the MCP server off.`,
          `Remove "${serverName}" from disabledMcpjsonServers.`,
        ),
      noArchive &&
        problem(
          `${name} forbids archiving.`,
          `Remove the mcp__${serverName} rule from permissions.deny.`,
        ),
    ].filter((finding) => finding !== false),
  );
}
