import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, realPath } from '../store/real-path.js';
import type { SkillHabits } from '../hosts/host-settings.js';
import { skillName } from '../hosts/layout.js';

const aboutTheHistory = new RegExp(`对话历史|${skillName}`);

/** Whether a file of the project is a skill or command for the history. */
export function isAboutTheHistory(root: string, name: string): boolean {
  const path = realPath(join(root, name));
  return (
    existsSync(path) &&
    isInside(root, path) &&
    statSync(path).isFile() &&
    aboutTheHistory.test(readFileSync(path, 'utf8'))
  );
}

/** Skills and commands of other names that mention the history. Only their author knows what they are for. */
export function otherHistorySkills(root: string, hosts: SkillHabits[]): string[] {
  const entries = (folder: string): string[] =>
    statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory()
      ? readdirSync(join(root, folder), { withFileTypes: true })
          .filter((entry) => ![skillName, 'session-log'].includes(entry.name.replace(/\.md$/, '')))
          .map((entry) => `${folder}/${entry.name}${entry.isDirectory() ? '/SKILL.md' : ''}`)
      : [];
  return hosts
    .flatMap(({ folder, commandFolder }) => (commandFolder ? [folder, commandFolder] : folder))
    .flatMap(entries)
    .filter((name) => isAboutTheHistory(root, name));
}
