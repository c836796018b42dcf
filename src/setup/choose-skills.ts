import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { realPath } from '../store/real-path.js';
import type { SkillHabits } from '../hosts/host-settings.js';
import { skillFolder, skillName } from '../hosts/layout.js';
import { isAboutTheHistory, otherHistorySkills } from './hand-made.js';
import type { Setup } from '../hosts/installation/setup.js';
import { shippedContents } from './shipped.js';

/** Prettier formats JSON even without a pragma, so it is told to format that as it is written. */
const prettierOptions = `requirePragma: true
useTabs: false
tabWidth: 2
endOfLine: auto
overrides:
  - files: '*.json'
    options: { parser: json-stringify }
`;

/** A project's ignore rules for `scripts` or `*.cjs`, its line-end conversion, its formatter and its searches must pass the program by. */
const housekeeping = {
  [`${skillFolder}/.gitignore`]: '!/installed.json\n!/scripts/\n!/scripts/*\n*.new\n',
  [`${skillFolder}/.gitattributes`]: '/scripts/* -text linguist-generated\n',
  // Prettier reads ignore lists only at the root, but takes its options from the nearest folder.
  [`${skillFolder}/.prettierrc.yaml`]: prettierOptions,
  [`${skillFolder}/.ignore`]: '/scripts/\n',
};

/** The skill texts that this project gets, by path. Hand-made commands that they replace are removed. */
export function chooseSkills(setup: Setup): Record<string, string> {
  const { project, notes } = setup;
  const hosts = setup.hostSettings.map(({ skills }) => skills);
  const wanted = hosts.flatMap(({ folder }) => [`${folder}/${skillName}`, `${folder}/session-log`]);
  // Many projects link one host's skill folder to another's. A pointer must not overwrite what it points to.
  const byPlace = new Map<string, string>();
  for (const folder of [skillFolder, ...wanted.sort()]) {
    const place = realPath(join(project.root, folder, 'SKILL.md'));
    if (!byPlace.has(place)) byPlace.set(place, folder);
  }
  const folders = [...byPlace.values()].filter((folder) => claim(setup, folder, hosts));

  if (!setup.installed) {
    for (const name of otherHistorySkills(project.root, hosts)) {
      notes.push(
        `${name} mentions the history and was left alone. If it writes the file by itself, remove it.`,
      );
    }
  }
  const texts = Object.entries({ ...shippedContents().skills, ...housekeeping });
  return Object.fromEntries(
    texts.filter(([name]) => folders.some((folder) => name.startsWith(`${folder}/`))),
  );
}

/** Whether a skill can have its name. An unrelated `session-log` keeps it. */
function claim(setup: Setup, folder: string, hosts: SkillHabits[]): boolean {
  const { project, installed, changes, notes } = setup;
  const { dir: parent, base: skill } = posix.parse(folder);
  const own = `${folder}/SKILL.md`;
  const namesakes = hosts
    .filter((host) => host.folder === parent)
    .flatMap((host) => host.namesakes(skill));
  const rivals = [own, ...namesakes].filter(
    (name) => !installed?.files[name] && existsSync(join(project.root, name)),
  );
  const unrelated = rivals.find(
    (name) => skill !== skillName && !isAboutTheHistory(project.root, name),
  );
  if (unrelated) {
    notes.push(`${unrelated} is about something else and was left alone.`);
    setup.nameTakenIn.add(parent);
    return false;
  }
  const shared = rivals.find((name) => setup.isOffLimits(name));
  if (shared) {
    notes.push(
      `${shared} is hand-made, and a private install cannot replace it. \`rrr init\` without --local does.`,
    );
    return folder === skillFolder;
  }
  for (const name of rivals.filter((rival) => changes.realName(rival) !== changes.realName(own))) {
    changes.backUp(name);
    changes.set(name, undefined);
    notes.push(`The hand-made ${name} is replaced by ${own}.`);
  }
  return true;
}
