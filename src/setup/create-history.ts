import { existsSync } from 'node:fs';
import { newHistoryWithOverview } from '../inventory/new-history.js';
import { historyFile } from '../store/project.js';
import type { Setup } from '../hosts/installation/setup.js';

export async function createHistory({ project, changes, local, hidden }: Setup): Promise<void> {
  const { path, name } = historyFile(project);
  if (!existsSync(path)) changes.set(name, await newHistoryWithOverview(project));
  if (local) hidden.add(name);
}
