import { existsSync } from 'node:fs';
import { newHistory } from '../../store/edit-history.js';
import { historyFile } from '../../store/project.js';
import type { Setup } from './setup.js';

export function createHistory({ project, changes, local, hidden }: Setup): void {
  const { path, name } = historyFile(project);
  if (!existsSync(path)) changes.set(name, newHistory(project).bytes);
  if (local) hidden.add(name);
}
