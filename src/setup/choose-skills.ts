import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { realPath } from '../store/real-path.js';
import { skillFolder, skillName } from '../hosts/layout.js';
import { isAboutTheHistory, namesakes, otherHistorySkills } from './hand-made.js';
import type { Setup } from './setup.js';
import { shippedContents } from './shipped.js';

/** A project's ignore rules for `scripts` or `*.cjs`, its line-end conversion and its searches must pass the program by. */
const housekeeping = {
  [`${skillFolder}/.gitignore`]: '!/installed.json\n!/scripts/\n!/scripts/*\n*.new\n',
  [`${skillFolder}/.gitattributes`]: '/scripts/* -text -diff linguist-generated\n',
  [`${skillFolder}/.ignore`]: '/scripts/\n',
};

/** The skill texts that this project gets, by path. Hand-made commands that they replace are removed. */
export function chooseSkills(setup: Setup): Record<string, string> {
  const { project, hosts, notes } = setup;
  const wanted = [
    skillFolder,
    ...(hosts.includes('codex') ? ['.agents/skills/session-log'] : []),
    ...(hosts.includes('claude')
      ? [`.claude/skills/${skillName}`, '.claude/skills/session-log']
      : []),
  ];
  // Many projects link `.claude/skills` to `.agents/skills`. A pointer must not overwrite what it points to.
  const places = wanted.map((folder) => realPath(join(project.root, folder, 'SKILL.md')));
  const folders = wanted.filter(
    (folder, index) => places.indexOf(places[index] ?? '') === index && claim(setup, folder),
  );

  if (!setup.installed) {
    for (const name of otherHistorySkills(project.root)) {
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
function claim(setup: Setup, folder: string): boolean {
  const { project, installed, changes, notes } = setup;
  const skill = folder.slice(folder.lastIndexOf('/') + 1);
  const own = `${folder}/SKILL.md`;
  const isClaudes = (name: string): boolean => name.startsWith('.claude/');
  const rivals = [own, ...namesakes(skill)].filter(
    (name) =>
      isClaudes(name) === isClaudes(own) &&
      !installed?.files[name] &&
      existsSync(join(project.root, name)),
  );
  const unrelated = rivals.find(
    (name) => skill !== skillName && !isAboutTheHistory(project.root, name),
  );
  if (unrelated) {
    notes.push(`${unrelated} is about something else and was left alone.`);
    setup.nameTakenIn.add(folder.slice(0, folder.indexOf('/')));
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
