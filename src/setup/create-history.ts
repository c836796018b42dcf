import { existsSync } from 'node:fs';
import { newHistoryWithOverview } from '../inventory/new-history.js';
import { privateHomeOf } from '../store/private-home.js';
import { historyFile } from '../store/project.js';
import type { Setup } from '../hosts/installation/setup.js';

export async function createHistory({ project, changes, local, hidden }: Setup): Promise<void> {
  const { path, fromHome } = historyFile(project);
  if (local) hidden.add(fromHome);
  if (existsSync(path)) return;
  // The clone's private history lies in the main checkout, where the first archive makes it.
  if (local && privateHomeOf(project.root) !== project.root) return;
  changes.set(fromHome, await newHistoryWithOverview(project));
}
