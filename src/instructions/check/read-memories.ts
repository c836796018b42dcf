import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { autoMemoryFolder } from '../../hosts/claude/auto-memory.js';
import { memoryIndex, roleMemoryFolders } from '../../hosts/claude/memory.js';
import { claudeFolder } from '../../hosts/claude/folders.js';
import { isInside, realPath } from '../../store/real-path.js';
import { nameOf } from '../chain/rule-file.js';
import { readLimit } from '../chain/read-rule-file.js';
import { readText, whyUnreadable } from '../../store/read-text.js';
import { listFolder } from '../../inventory/walk.js';
import type { Finding, Source } from './finding.js';

export interface Memory extends Source {
  layer: 'auto-memory' | 'role-memory';
  /** Whether this is the MEMORY.md, and not a topic file beside it. */
  isIndex: boolean;
}

/** The files of Claude Code's Auto Memory for a project, and of every role's memory. */
export async function readMemories(
  root: string,
): Promise<{ memories: Memory[]; findings: Finding[] }> {
  const auto = await autoMemoryFolder(root);
  const { user, project, local } = roleMemoryFolders;
  const own = [project, local]
    .map((name) => join(root, name))
    .filter((at) => existsSync(at) && isInside(root, realPath(at)));
  const roles = [join(claudeFolder(), user), ...own].flatMap((parent) =>
    listFolder(parent).flatMap((item) => (item.isDirectory() ? join(parent, item.name) : [])),
  );
  const memories: Memory[] = [];
  const findings: Finding[] = [];
  for (const folder of auto ? [auto, ...roles] : roles) {
    // Regular files only: a cloned repository could link one anywhere.
    for (const { name } of listFolder(folder).filter(
      (item) => item.isFile() && item.name.endsWith('.md'),
    )) {
      const path = nameOf(root, join(folder, name));
      try {
        const layer = folder === auto ? 'auto-memory' : 'role-memory';
        memories.push({
          layer,
          path,
          isIndex: name === memoryIndex,
          ...readText(join(folder, name), readLimit),
        });
      } catch (error) {
        findings.push({ kind: 'unreadable', path, message: `${whyUnreadable(error)}.` });
      }
    }
  }
  return { memories, findings };
}
