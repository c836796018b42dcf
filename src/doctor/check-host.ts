import type { Project } from '../store/project.js';
import { hostOf, type HostKey } from '../hosts/registry.js';
import { mustLeave, type Setup, wantedBy } from '../hosts/installation/setup.js';
import { shippedContents } from '../setup/shipped.js';
import { wiresOf, type HostWire } from '../setup/wire-hosts.js';
import { ownCommand } from '../hosts/layout.js';
import { whyIgnored } from '../hosts/settings/json-tree.js';
import type { HostSettings } from '../hosts/host-settings.js';
import {
  findingsOf,
  problem,
  warning,
  type Check,
  type Finding,
} from '../hosts/installation/check.js';
import { installedSetup, holdsOtherCode } from './installed-setup.js';
import { runHooks } from './run-hooks.js';

/** Whether a host's files are wired, its hooks run, and it trusts them. */
export function checkHost(host: HostKey): Check {
  return async (project: Project) => {
    const setup = await installedSetup(project);
    if (!setup?.hosts.includes(host)) return [];
    const settings = await hostOf(host).loadSettings();
    const checks = [
      ...wiresOf({ ...setup, hostSettings: [settings] }).map(
        (wire) => () => checkWire(setup, wire),
      ),
      () => checkHooks(setup, host, settings),
      () => settings.checkTrust(setup, 'project'),
    ];
    const findings = (await Promise.all(checks.map(findingsOf))).flat();
    // A file that cannot be parsed stops several checks with the same words.
    return [...new Map(findings.map((finding) => [finding.message, finding])).values()];
  };
}

async function checkHooks(setup: Setup, host: HostKey, settings: HostSettings): Promise<Finding[]> {
  if (!setup.hooks)
    return [
      warning(
        'Hooks are off, so nothing is recalled unasked.',
        `Run \`${ownCommand} init --no-hooks=false\`.`,
      ),
    ];
  if (holdsOtherCode(setup)) return [];
  const texts = settings.wires
    .filter(({ file }) => file.endsWith('.json'))
    .map(({ file }) => setup.changes.text(file));
  return runHooks(setup.project, host, wantedBy(setup, settings, 'project'), texts);
}

async function checkWire(setup: Setup, wire: HostWire): Promise<Finding[]> {
  const { changes, local } = setup;
  const { file, without } = wire;
  const text = changes.text(file);
  if (wire.onlyIfPresent && !text.trim()) return [];
  const wired = changes.read(file, () =>
    wire.add(text, wantedBy(setup, wire.host, 'project', shippedContents().description)),
  );
  if (wired === text) {
    const ignored = whyIgnored(file, text);
    return ignored ? [problem(ignored, 'Make it strict JSON.')] : [];
  }
  if (await mustLeave(setup, wire)) {
    const fix = local
      ? 'Share the install with `rrr init --local=false`.'
      : `Run \`git rm --cached ${file}\`, then init.`;
    return [warning(`${file} is not private to you and was left alone, so ${without}.`, fix)];
  }
  const fix = `Run \`${ownCommand} init\`.`;
  if (wire.remove(text) !== text)
    return [problem(`${file} is not as this version writes it.`, fix)];
  // A new clone lacks the user's own file, and works without it.
  const report = wire.audience === 'user' && !local ? warning : problem;
  return [report(`${file} is not set up, so ${without}.`, fix)];
}
