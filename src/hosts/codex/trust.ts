import { homedir } from 'node:os';
import { count } from '../../text/count.js';
import { commandFor, findHost } from '../host-program.js';
import type { Site } from '../host-settings.js';
import { serverName, type Scope } from '../layout.js';
import { placedHandlers, isOwn } from '../settings/edit-hooks.js';
import { readToml, tomlServers } from '../settings/edit-server.js';
import { askServer } from '../installation/ask-server.js';
import { ok, problem, warning, type Finding } from '../installation/check.js';
import { entriesFor, readUserFile } from '../settings/user-settings.js';
import { passOver } from '../../errors.js';
import { configFile, hooksFile, userConfigFile } from './folders.js';

interface HookList {
  data: { hooks: { enabled: boolean; trustStatus: string }[] }[];
}

const review = 'Start `codex` here, and trust and enable them in /hooks.';

export async function checkCodexTrust(site: Site, scope: Scope): Promise<Finding[]> {
  if (scope === 'user') return findHost('codex') ? [await hookTrust(site)] : [];
  const { changes } = site;
  const { projects } = readUserFile(userConfigFile(), readToml);
  if (
    !entriesFor<{ trust_level?: string }>(site, projects).some(
      (entry) => entry.trust_level === 'trusted',
    )
  ) {
    const fix = `Start \`codex\` here, and trust the folder${site.hooks ? ', then the hooks in /hooks' : ''}.`;
    return [
      warning('It does not trust this folder yet, so it loads neither hooks nor server.', fix),
    ];
  }
  const server = changes.read(configFile, tomlServers)[serverName] as
    { enabled?: boolean } | undefined;
  const hasHooks = changes.read(hooksFile, placedHandlers).length > 0;
  return [
    ok('It trusts this folder.'),
    ...(server?.enabled === false
      ? [problem('.codex/config.toml turns the MCP server off.', 'Remove `enabled = false`.')]
      : []),
    ...(hasHooks ? [await hookTrust(site)] : []),
  ];
}

/** Only Codex knows: trust is tied to a hash of each handler, and to its position. */
async function hookTrust({ project, repository }: Site): Promise<Finding> {
  const path = findHost('codex');
  const codex = path && { ...commandFor(path, ['app-server']), cwd: homedir() };
  const list =
    codex && (await askServer(codex, 'hooks/list', { cwds: [project.root] }).catch(passOver));
  if (!list) return warning('`codex app-server` did not say whether it trusts the hooks.', review);
  const own = (list as HookList).data.flatMap(({ hooks }) => hooks).filter((hook) => isOwn(hook));
  if (own.length === 0) {
    return problem(
      'It loads none of the hooks.',
      repository?.isLinkedWorktree
        ? `In a worktree it reads those of the main checkout: run \`rrr init\` in ${repository.checkout}.`
        : 'See that no config.toml has `hooks = false` under [features], and that .codex/hooks.json has no key but "hooks".',
    );
  }
  const skipped = own.filter(
    ({ enabled, trustStatus }) => !enabled || ['untrusted', 'modified'].includes(trustStatus),
  );
  return skipped.length > 0
    ? problem(
        `It silently skips ${skipped.length} of the ${count(own.length, 'hook')}, as untrusted or disabled.`,
        review,
      )
    : ok('It trusts the hooks.');
}
