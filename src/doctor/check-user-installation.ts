import { findingsOf, ok, problem, warning, type Finding } from '../hosts/installation/check.js';
import type { HostSettings } from '../hosts/host-settings.js';
import { wantedBy } from '../hosts/installation/setup.js';
import { readUserManifest, type UserManifest } from '../hosts/installation/user-manifest.js';
import { hostNameOf, type HostKey } from '../hosts/registry.js';
import { whyIgnored } from '../hosts/settings/json-tree.js';
import { describeOldHosts } from '../setup/old-hosts.js';
import { printOf } from '../setup/user/user-files.js';
import { beginUserSetup, type UserSetup } from '../setup/user/user-setup.js';
import { switchOffDuplicates } from '../setup/user/user-wires.js';
import { peekManifest } from '../store/install-manifest.js';
import type { Project } from '../store/project.js';
import { readSwitches, switchNames } from '../store/switches.js';
import { Changes } from '../store/transaction/changes.js';
import { version } from '../version.js';
import { runHooks } from './run-hooks.js';

const reinstall = 'Run `rrr install` from the rrr-context-history package.';

export async function checkUserInstallation(project: Project): Promise<Finding[]> {
  const installed = readUserManifest();
  if (!installed) return [];
  const setup = await beginUserSetup();
  const hosts = await Promise.all(
    setup.hosts.map(async (host, index) => {
      const findings = await findingsOf(() =>
        checkUserHost(project, setup, host, setup.hostSettings[index] as HostSettings),
      );
      return findings.map((finding) => ({
        ...finding,
        message: `${hostNameOf[host]}: ${finding.message}`,
      }));
    }),
  );
  const ownVersion = project.isHome ? undefined : peekManifest(project.root)?.version;
  if (ownVersion) switchOffDuplicates(setup, project.root);
  return [
    ok(`Version ${installed.version} is installed for all your projects.`),
    ...(installed.version === version
      ? []
      : [warning(`This program is the newer version ${version}.`, reinstall)]),
    ...changedFiles(setup, installed),
    ...describeOldHosts(setup).map((message) =>
      warning(message, 'Upgrade the host, then run `rrr install`.'),
    ),
    ...hosts.flat(),
    ...setup.changes
      .list()
      .map(({ path }) =>
        warning(
          `This project has the skills too, and ${path} does not switch its copies off.`,
          'Run `rrr install` here.',
        ),
      ),
  ];
}

function changedFiles({ changes, admit }: UserSetup, { files }: UserManifest): Finding[] {
  return Object.entries(files).flatMap(([path, print]) => {
    const bytes = changes.bytes(admit(path));
    if (!bytes) return problem(`Missing: ${path}.`, reinstall);
    return printOf(path, bytes) === print || path.endsWith('.md')
      ? []
      : problem(`Damaged: ${path}.`, reinstall);
  });
}

async function checkUserHost(
  project: Project,
  setup: UserSetup,
  host: HostKey,
  settings: HostSettings,
): Promise<Finding[]> {
  const { changes, admit } = setup;
  const wanted = wantedBy(setup, settings, 'user');
  const wires = settings.userWires();
  const wiring = wires.flatMap((wire) => {
    const text = changes.text(admit(wire.file));
    const ignored = whyIgnored(wire.file, text);
    if (ignored) return problem(ignored, 'Make it strict JSON.');
    const isWired = changes.read(admit(wire.file), () => wire.add(text, wanted)) === text;
    return isWired
      ? []
      : problem(`${wire.file} is not as this version writes it, so ${wire.without}.`, reinstall);
  });
  const texts = wires
    .filter(({ file }) => file.endsWith('.json'))
    .map(({ file }) => changes.text(admit(file)));
  // Beside a project of 0.1.0, the user's hooks leave the history to that project's own.
  const yields = peekManifest(project.root)?.version?.startsWith('0.1.');
  const site = { project, repository: undefined, changes: new Changes(project.root), hooks: true };
  return [
    ...wiring,
    ...(yields ? [] : await runHooks(project, host, wanted, texts)),
    ...(await settings.checkTrust(site, 'user')),
  ];
}

export function checkSwitches({ root }: Project): Finding[] {
  const settings = readSwitches(root);
  return switchNames
    .filter((name) => !settings[name].isOn && settings[name].setBy !== 'default')
    .map((name) =>
      warning(
        `\`${name}\` is switched off for this ${settings[name].setBy}.`,
        `Nothing, if that is meant. Else: rrr config ${name} on${settings[name].setBy === 'user' ? ' --user' : ''}`,
      ),
    );
}
