import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fingerprint, looseFingerprint } from '../../hosts/installation/manifest.js';
import { userManifestFile, type UserManifest } from '../../hosts/installation/user-manifest.js';
import {
  ownCommand,
  ownPaths,
  skillFolder,
  skillName,
  userProgramFolder,
  userSkillFolder,
  withSlashes,
} from '../../hosts/layout.js';
import { removeIfEmpty } from '../../store/lock.js';
import { realPath } from '../../store/real-path.js';
import { version } from '../../version.js';
import { shippedContents, shippedProgram } from '../shipped.js';
import type { UserSetup } from './user-setup.js';

/** Lays the program and the skills, and removes what an earlier version laid and this one lacks. */
export function layUserFiles(setup: UserSetup): void {
  const { changes, installed, hosts, notes } = setup;
  const program = [...shippedProgram()].map(
    ([name, bytes]) => [join(userProgramFolder(), basename(name)), bytes] as const,
  );
  const files: UserManifest['files'] = {};
  for (const [path, content] of [...program, ...userSkills(setup)]) {
    const name = setup.admit(path);
    const present = changes.bytes(name);
    const wanted = printOf(path, content);
    const isEdited = present && ![wanted, installed?.files[path]].includes(printOf(path, present));
    if (isEdited && installed?.files[path] && path.endsWith('.md')) {
      files[path] = installed.files[path];
      if (files[path] !== wanted)
        notes.push(
          `${path} was edited and is left as it is. For this version's text, delete it and install again.`,
        );
      continue;
    }
    if (isEdited && !installed?.files[path]) changes.backUp(name, backupName(path));
    if (!present || printOf(path, present) !== wanted) changes.set(name, content);
    files[path] = wanted;
  }
  for (const path of Object.keys(installed?.files ?? {})) if (!files[path]) removeLaid(setup, path);
  changes.set(
    setup.admit(userManifestFile()),
    `${JSON.stringify({ version, hosts, files } satisfies UserManifest, null, 2)}\n`,
  );
}

export function removeUserFiles(setup: UserSetup): void {
  const paths = Object.keys(setup.installed?.files ?? {});
  for (const path of paths) removeLaid(setup, path);
  setup.changes.set(setup.admit(userManifestFile()), undefined);
  // A folder outside the home folder is not tidied by itself.
  setup.afterwards.push(() => {
    for (const folder of new Set(
      paths
        .map((path) => dirname(path))
        .sort()
        .reverse(),
    ))
      removeIfEmpty(folder);
  });
}

function removeLaid({ changes, installed, notes, admit }: UserSetup, path: string): void {
  const name = admit(path);
  const present = changes.bytes(name);
  if (present && printOf(path, present) !== installed?.files[path]) {
    changes.backUp(name, backupName(path));
    notes.push(`${path} had been edited, and is backed up.`);
  }
  changes.set(name, undefined);
}

/** The skills' texts by absolute path, naming the user's copies where a project's name the project's. */
function userSkills({ hostSettings, installed, notes }: UserSetup): Map<string, string> {
  const ownFolder = withSlashes(userSkillFolder());
  const moved = (text: string): string =>
    text
      .replaceAll(ownCommand, '\0')
      .replace(
        new RegExp(`(?:\\$\\{CLAUDE_SKILL_DIR\\}/(?:\\.\\./)+)?${RegExp.escape(skillFolder)}`, 'g'),
        () => ownFolder,
      )
      .replaceAll('\0', () => ownPaths('user').command);
  const places = [
    [skillFolder, userSkillFolder()],
    ...hostSettings.flatMap(({ skills }) =>
      [skillName, 'session-log'].map((skill) => [
        `${skills.folder}/${skill}`,
        join(skills.userFolder(), skill),
      ]),
    ),
  ] as [string, string][];

  const shippedSkills = Object.entries(shippedContents().skills);
  const texts = new Map<string, string>();
  const taken = new Set<string>();
  // Many link one host's skill folder to another's. A pointer must not overwrite what it points to.
  for (const [inProject, folder] of places.sort(([a], [b]) => a.localeCompare(b))) {
    const entry = join(folder, 'SKILL.md');
    if (taken.has(realPath(entry))) continue;
    taken.add(realPath(entry));
    if (basename(folder) !== skillName && existsSync(entry) && !installed?.files[entry]) {
      notes.push(`${entry} is someone else's skill and was left alone. Call ${skillName} instead.`);
      continue;
    }
    for (const [name, text] of shippedSkills) {
      if (name.startsWith(`${inProject}/`))
        texts.set(join(folder, name.slice(inProject.length)), moved(text));
    }
  }
  return texts;
}

export function printOf(path: string, content: Buffer | string): string {
  return path.endsWith('.md') ? looseFingerprint(content) : fingerprint(content);
}

function backupName(path: string): string {
  return withSlashes(path).split('/').slice(-4).join('/');
}
