import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { wantedBy, type Setup } from '../../hosts/installation/setup.js';
import { readUserManifest } from '../../hosts/installation/user-manifest.js';
import { skillName, withSlashes } from '../../hosts/layout.js';
import { whyIgnored } from '../../hosts/settings/json-tree.js';
import { realPath } from '../../store/real-path.js';
import { readIfPresent } from '../../store/state-file.js';
import { keepOriginals, noteOriginal, readOriginals, restored } from '../originals.js';
import type { UserSetup } from './user-setup.js';

/** Merges the hooks, the MCP server and its permissions into each host's user settings. */
export function wireUserHosts(setup: UserSetup): void {
  const { changes, notes } = setup;
  const originals = readOriginals(changes.root);
  for (const host of setup.hostSettings) {
    for (const wire of host.userWires()) {
      const name = setup.admit(wire.file);
      const isPresent = changes.bytes(name) !== undefined;
      const original = changes.text(name);
      changes.edit(name, (text) => wire.add(text, wantedBy(setup, host, 'user')));
      const ignored = whyIgnored(wire.file, changes.text(name));
      if (ignored) notes.push(`${ignored} Make it strict JSON; until then ${wire.without}.`);
      if (isPresent) noteOriginal(originals, wire, original, changes.text(name));
    }
  }
  setup.afterwards.push(() => {
    keepOriginals(changes.root, originals);
  });
}

export function unwireUserHosts(setup: UserSetup): void {
  const { changes } = setup;
  const originals = readOriginals(changes.root);
  for (const wire of setup.hostSettings.flatMap((host) => host.userWires())) {
    // A file with nothing of this program's in it need not even parse.
    if (!readIfPresent(wire.file)?.includes('rrr')) continue;
    const name = setup.admit(wire.file);
    const unwired = changes.read(name, (text) => wire.remove(text));
    if (unwired !== changes.text(name)) changes.set(name, restored(originals, wire.file, unwired));
  }
  setup.afterwards.push(() => {
    keepOriginals(changes.root, {});
  });
}

/** Where the user and a project both have the skills, keeps them working in a host that would load neither. */
export function switchOffDuplicates(
  { changes, hostSettings }: Pick<Setup, 'changes' | 'hostSettings'>,
  root: string,
): void {
  for (const { skills, withoutDuplicates } of hostSettings) {
    const isThere = (path: string): boolean =>
      existsSync(path) ||
      changes.list().some((change) => change.after && change.path === realPath(path));
    const duplicates = [skillName, 'session-log']
      .filter((skill) => isThere(join(skills.userFolder(), skill, 'SKILL.md')))
      .map((skill) => join(root, skills.folder, skill, 'SKILL.md'))
      .filter(isThere);
    if (!withoutDuplicates || duplicates.length === 0) continue;
    changes.edit(changes.admit(realPath(withoutDuplicates.file())), (text) =>
      withoutDuplicates.edit(
        text,
        duplicates.map((path) => withSlashes(realPath(path))),
      ),
    );
  }
}

/** A step of `init`. */
export function mindUserSkills(setup: Setup): void {
  if (readUserManifest()) switchOffDuplicates(setup, setup.project.root);
}
