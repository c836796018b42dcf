import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { contentsFile, type Contents } from '../src/setup/shipped.js';
import { skillFile, skillFolder } from '../src/hosts/layout.js';

/** What `init` lays. The texts travel in one JSON file, so that no host finds a second SKILL.md inside the program. */
export function programContents(program: string): Contents {
  const skills = Object.fromEntries([
    ...textsIn('.agents/skills', '.agents/skills'),
    ...textsIn('.claude/skills', '.claude/skills'),
    ...textsIn('references', `${skillFolder}/references`),
  ]);
  const { description } = parse(skills[skillFile]?.split(/^---$/m)[1] ?? '') as {
    description: string;
  };
  const others = readdirSync(program).filter((name) => !['rrr.cjs', 'library.cjs'].includes(name));
  return {
    description: description.trim(),
    skills,
    program: [...others.sort(), contentsFile, 'rrr.cjs'],
  };
}

function textsIn(folder: string, laidAt: string): [path: string, text: string][] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.(?:md|yaml)$/.test(name) && !name.endsWith('iteration-notes.md'))
    .sort()
    .map((name) => [
      `${laidAt}/${name}`,
      readFileSync(join(folder, name), 'utf8').replaceAll('\r\n', '\n'),
    ]);
}
