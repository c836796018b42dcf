import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { passOver } from '../errors.js';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { describeOldHosts } from '../setup/old-hosts.js';
import { peekManifest } from '../store/install-manifest.js';
import type { Project } from '../store/project.js';
import { realPath } from '../store/real-path.js';
import { cacheFolder } from '../store/user-folders.js';
import { count } from '../text/count.js';
import { version } from '../version.js';
import { hostNameOf } from '../hosts/registry.js';
import { gapsInSharing } from '../setup/gaps-in-sharing.js';
import { isEdited } from '../setup/lay-files.js';
import { fingerprint, type Manifest } from '../hosts/installation/manifest.js';
import { beginSetup, type Setup } from '../hosts/installation/setup.js';
import { shippedProgram } from '../setup/shipped.js';
import { programFolder } from '../hosts/layout.js';
import { ok, problem, warning, type Finding } from '../hosts/installation/check.js';

const reinstall =
  'Run `rrr init` from the rrr-context-history package, or restore the files from git.';

export async function checkInstallation(project: Project): Promise<Finding[]> {
  if (readUserManifest() && (project.isHome || !peekManifest(project.root))) return [];
  const setup = await beginSetup(project, {});
  const { installed, hosts, local } = setup;
  if (!installed)
    return [
      problem(
        'rrr-context-history is not installed, for you or in this project.',
        'Run `rrr install`, or `rrr init` to put it into the repository.',
      ),
    ];
  const names = hosts.map((host) => hostNameOf[host]).join(' and ');
  return [
    ok(`Version ${installed.version} is installed${local ? ' privately' : ''} for ${names}.`),
    ...changedFiles(setup, installed),
    ...drift(project, installed),
    ...(setup.hooks ? describeOldHosts(setup) : []).map((message) =>
      warning(message, 'Upgrade the host, then run `rrr init`.'),
    ),
    ...(await gapsInSharing(setup)).map(({ message, fix }) => warning(message, fix)),
    ...unwritableCache(project),
  ];
}

function changedFiles(setup: Setup, { files }: Manifest): Finding[] {
  const names = Object.keys(files).filter((name) => !name.endsWith('.new'));
  const missing = names.filter((name) => !setup.changes.bytes(name));
  const edited = names.filter((name) => isEdited(setup, name));
  const program = edited.filter((name) => name.startsWith(programFolder));
  const texts = edited.filter((name) => !program.includes(name));
  return [
    missing.length > 0 && problem(`Missing: ${listed(missing)}.`, reinstall),
    program.length > 0 &&
      problem(
        `The program was changed: ${listed(program)}.`,
        `${reinstall} Keep formatters out of ${programFolder}.`,
      ),
    texts.length > 0 &&
      warning(
        `Edited, so upgrades pass it by: ${listed(texts)}.`,
        "Nothing, if that is meant. For this version's text, delete the file and run `rrr init`.",
      ),
  ].filter((finding) => finding !== false);
}

function drift({ root }: Project, installed: Manifest): Finding[] {
  const upgrade = 'Run `rrr init` to install this one.';
  if (installed.version !== version)
    return [warning(`This program is the newer version ${version}.`, upgrade)];
  if (import.meta.dirname === realPath(join(root, programFolder))) return [];
  const isSameBuild = [...shippedProgram()].every(
    ([name, bytes]) => installed.files[name] === fingerprint(bytes),
  );
  return isSameBuild ? [] : [warning(`This program is another build of ${version}.`, upgrade)];
}

function unwritableCache({ root }: Project): Finding[] {
  const folder = cacheFolder(root);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return [];
  } catch (error) {
    passOver(error);
    return [
      warning(
        `${folder} cannot be written, so searches are slower and the hooks give no reminders.`,
        'Make it writable, or set XDG_CACHE_HOME.',
      ),
    ];
  }
}

function listed([first = '', ...others]: string[]): string {
  return others.length > 0 ? `${first} and ${count(others.length, 'more file')}` : first;
}
