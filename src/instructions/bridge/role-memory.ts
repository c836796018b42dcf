import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { memoryIndex, memoryLimits, roleMemoryFolders } from '../../hosts/claude/memory.js';
import { realPath } from '../../store/real-path.js';
import { askGit } from '../chain/ask-git.js';
import { readText } from '../../store/read-text.js';
import type { Passage } from '../chain/render-rules.js';

/** As much of a role's committed memory as Claude Code would load. The role's private memories are never read. */
export function roleMemory(root: string, role: string): Passage | undefined {
  const name = `${roleMemoryFolders.project}/${role}/${memoryIndex}`;
  const path = join(root, name);
  try {
    // A link could lead to a private one.
    if (!/^[\p{L}\d][\p{L}\d ._-]*$/u.test(role) || !existsSync(path) || realPath(path) !== path)
      return undefined;
    const view = askGit(root, [path]).get(path);
    if (view === 'ignored' || view === 'unknown') return undefined;
    const text = readText(path, memoryLimits.bytes)
      .text.split('\n', memoryLimits.lines)
      .join('\n')
      .trim();
    return text ? { name, origin: 'notes that earlier agents in your role kept', text } : undefined;
  } catch {
    // `rules check` names the cause, and the subagent still gets the rules.
    return undefined;
  }
}
