import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Host, MemoryHabits } from '../../hosts/host.js';
import { hosts } from '../../hosts/registry.js';
import { isInside, realPath } from '../../store/real-path.js';
import { nameOf } from '../chain/rule-file.js';
import { readLimit } from '../chain/read-rule-file.js';
import { readText, whyUnreadable } from '../../store/read-text.js';
import { listFolder } from '../../inventory/walk.js';
import type { RuleFinding, LayerFile } from './finding.js';

export interface Memory extends LayerFile {
  layer: 'auto-memory' | 'role-memory';
  host: Host['name'];
  /** How much of it the host loads. Only the index has this: topic files are read on demand. */
  limits?: MemoryHabits['index'];
}

/** The files of the hosts' own memories: of this project, and of every role. */
export async function readMemories(
  root: string,
): Promise<{ memories: Memory[]; findings: RuleFinding[] }> {
  const memories: Memory[] = [];
  const findings: RuleFinding[] = [];
  for (const { name: host, instructions } of hosts) {
    const habits = instructions.memory;
    if (!habits) continue;
    for (const { layer, file } of await memoryFiles(root, habits)) {
      const path = nameOf(root, file);
      const limits = basename(file) === habits.index.name ? habits.index : undefined;
      try {
        memories.push({ layer, host, path, limits, ...readText(file, readLimit) });
      } catch (error) {
        findings.push({ kind: 'unreadable', path, message: `${whyUnreadable(error)}.` });
      }
    }
  }
  return { memories, findings };
}

async function memoryFiles(
  root: string,
  habits: MemoryHabits,
): Promise<{ layer: Memory['layer']; file: string }[]> {
  const auto = await habits.autoFolder(root);
  const { user, committed, local } = habits.roleFolders();
  const inProject = [committed, local]
    .map((name) => join(root, name))
    .filter((folder) => existsSync(folder) && isInside(root, realPath(folder)));
  const roles = [user, ...inProject].flatMap((parent) =>
    listFolder(parent).flatMap((item) => (item.isDirectory() ? join(parent, item.name) : [])),
  );
  return [
    ...(auto ? markdownIn(auto) : []).map((file) => ({ layer: 'auto-memory' as const, file })),
    ...roles.flatMap(markdownIn).map((file) => ({ layer: 'role-memory' as const, file })),
  ];
}

/** Regular files only: a cloned repository could link one anywhere. */
function markdownIn(folder: string): string[] {
  const items = listFolder(folder).filter((item) => item.isFile() && item.name.endsWith('.md'));
  return items.map(({ name }) => join(folder, name));
}
