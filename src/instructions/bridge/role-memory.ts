import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../../errors.js';
import type { MemoryHabits } from '../../hosts/host.js';
import { hosts } from '../../hosts/registry.js';
import { realPath } from '../../store/real-path.js';
import { askGit } from '../chain/ask-git.js';
import { readText } from '../../store/read-text.js';
import type { Passage } from '../chain/render-rules.js';

/** Keeps a role from naming a path. */
const plainName = /^[\p{L}\d][\p{L}\d ._-]*$/u;

/** As much of a role's committed memory as its own host would load. Private memories are never read. */
export function roleMemories(root: string, role: string): Passage[] {
  if (!plainName.test(role)) return [];
  // If one cannot be read, `rules check` names the cause, and the subagent still gets the rules.
  return hosts
    .flatMap(({ instructions }) => instructions.memory ?? [])
    .flatMap((habits) => attempt(() => readRoleMemory(root, role, habits)) ?? []);
}

function readRoleMemory(root: string, role: string, habits: MemoryHabits): Passage | undefined {
  const { index } = habits;
  const name = `${habits.roleFolders().committed}/${role}/${index.name}`;
  const path = join(root, name);
  // A link could lead to a private one.
  if (!existsSync(path) || realPath(path) !== path) return undefined;
  const view = askGit(root, [path]).get(path);
  if (view === 'ignored' || view === 'unknown') return undefined;
  const lines = readText(path, index.bytes).text.split('\n', index.lines);
  const text = lines.join('\n').trim();
  return text ? { name, origin: 'notes that earlier agents in your role kept', text } : undefined;
}
