import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { foldersDownTo, isInside } from '../../store/real-path.js';
import { readIfPresent } from '../../store/state-file.js';
import type { InstructionHabits } from '../host.js';
import { presentFiles } from '../present-files.js';
import { parseObject } from '../transcripts/loose-json.js';
import {
  claudeFolder,
  claudeProjectsFile,
  localSettingsFile,
  teamSettingsFile,
  userSettingsFile,
} from './folders.js';
import { memory } from './memory.js';

interface Approvals {
  projects?: Record<string, { hasClaudeMdExternalIncludesApproved?: unknown } | undefined>;
}

const ownNames = ['CLAUDE.md', '.claude/CLAUDE.md'];
const privateName = 'CLAUDE.local.md';

export const instructions: InstructionHabits = {
  ownNames,
  loads(folder, { root, cwd }) {
    const names = [...ownNames, privateName];
    // One such file on the way to where it started turns AGENTS.md off in every folder.
    const hasOwn = [folder, ...foldersDownTo(root, cwd)].some(
      (each) => presentFiles(each, names).length > 0,
    );
    return presentFiles(folder, hasOwn ? names : ['AGENTS.md']);
  },
  // Started in a subfolder, it takes the rest of the project for external, and leaves it out until the user agrees.
  follows: (path, { root, cwd }) =>
    !isInside(root, path) || isInside(cwd, path) || allowsExternalImports(root),
  exclusions: (root) =>
    [userSettingsFile(), join(root, teamSettingsFile), join(root, localSettingsFile)]
      .flatMap((file) => [parseObject(readIfPresent(file) ?? '')?.claudeMdExcludes].flat())
      .filter((pattern) => typeof pattern === 'string'),
  privateName,
  userFile: () => join(claudeFolder(), 'CLAUDE.md'),
  rulesFolder: '.claude/rules',
  memory,
  advisedLines: 200,
};

function allowsExternalImports(root: string): boolean {
  const approvals = attempt(
    () => JSON.parse(readFileSync(claudeProjectsFile(), 'utf8')) as Approvals | null,
  );
  const project = approvals?.projects?.[root.replaceAll('\\', '/')];
  return project?.hasClaudeMdExternalIncludesApproved === true;
}
