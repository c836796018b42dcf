import { version } from '../version.js';
import { manifestFile, programFolder, skillFolder } from '../hosts/layout.js';
import { chooseSkills } from './choose-skills.js';
import { fingerprint, type Manifest, looseFingerprint } from '../hosts/installation/manifest.js';
import type { Setup } from '../hosts/installation/setup.js';
import { shippedProgram } from './shipped.js';

/** Lays the skills and the program, and removes what an earlier version laid and this one lacks. */
export function layFiles(setup: Setup): void {
  const { installed, changes, hosts, hooks, local } = setup;
  if (installed && setup.isOffLimits(manifestFile)) {
    setup.notes.push(
      `The project shares version ${installed.version} of the skill, which a private install leaves as it is.`,
    );
    return;
  }
  const files: Manifest['files'] = {};
  for (const [name, content] of [...Object.entries(chooseSkills(setup)), ...shippedProgram()]) {
    if (setup.isOffLimits(name)) continue;
    // An edited piece of the program would not fit the other pieces of a new version.
    const isKept =
      installed?.files[name] && !name.startsWith(programFolder) && isEdited(setup, name, content);
    const target = isKept ? `${name}.new` : name;
    if (isKept) {
      files[name] = installed.files[name] ?? '';
      setup.notes.push(
        `${name} was edited and is left as it is. This version's text is beside it, in ${target}.`,
      );
    } else if (isEdited(setup, name, content)) {
      changes.backUp(name);
      setup.notes.push(
        `The ${installed?.files[name] ? 'edited' : 'hand-made'} ${name} is replaced.`,
      );
    }
    files[target] = lay(setup, target, content);
  }
  for (const name of Object.keys(installed?.files ?? {})) if (!files[name]) removeLaid(setup, name);
  const manifest: Manifest = { version, hosts, hooks, local, files };
  if (JSON.stringify(manifest) !== JSON.stringify(installed)) {
    changes.set(manifestFile, `${JSON.stringify(manifest, null, 2)}\n`);
  }
  if (!local) return;
  setup.hidden.add(changes.realName(manifestFile).replace(/[^/]+$/, ''));
  for (const name of Object.keys(files))
    if (!name.startsWith(`${skillFolder}/`)) setup.hidden.add(changes.realName(name));
}

/** Removes what `layFiles` laid. The iteration notes, and whatever else was put beside the skill, stay. */
export function removeFiles(setup: Setup): void {
  if (!setup.installed || setup.isOffLimits(manifestFile)) return;
  for (const name of Object.keys(setup.installed.files)) removeLaid(setup, name);
  setup.changes.set(manifestFile, undefined);
}

function lay({ changes }: Setup, name: string, content: Buffer | string): string {
  const present = changes.bytes(name);
  const wanted = printOf(name, content);
  if (!present || printOf(name, present) !== wanted) changes.set(name, content);
  return wanted;
}

function removeLaid(setup: Setup, name: string): void {
  if (setup.isOffLimits(name)) return;
  if (isEdited(setup, name)) {
    setup.changes.backUp(name);
    setup.notes.push(`${name} had been edited, and is backed up.`);
  }
  setup.changes.set(name, undefined);
}

/** Whether a file is there, and is neither as it was laid, nor as it was offered in a `.new` file, nor `content`. */
export function isEdited(
  { changes, installed }: Setup,
  name: string,
  content?: Buffer | string,
): boolean {
  const present = changes.bytes(name);
  const known = [
    installed?.files[name],
    installed?.files[`${name}.new`],
    content && printOf(name, content),
  ];
  // Version 0.1.0 noted the exact fingerprint of every file.
  return (
    present !== undefined &&
    ![fingerprint(present), printOf(name, present)].some((print) => known.includes(print))
  );
}

function printOf(name: string, content: Buffer | string): string {
  return /\.(?:md|yaml)(?:\.new)?$/.test(name) ? looseFingerprint(content) : fingerprint(content);
}
