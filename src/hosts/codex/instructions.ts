import { foldersDownTo } from '../../store/real-path.js';
import type { InstructionHabits } from '../host.js';
import { presentFiles } from '../present-files.js';

const ownNames = ['AGENTS.override.md', 'AGENTS.md'];

export const instructions: InstructionHabits = {
  ownNames,
  loads: (folder, { root, cwd }) =>
    foldersDownTo(root, cwd).includes(folder) ? presentFiles(folder, ownNames).slice(0, 1) : [],
  follows: () => false,
  byteLimit: 32 * 1024,
};
