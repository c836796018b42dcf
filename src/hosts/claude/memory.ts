import { join } from 'node:path';
import type { MemoryHabits } from '../host.js';
import { claudeFolder } from './folders.js';

export const memory: MemoryHabits = {
  index: { name: 'MEMORY.md', lines: 200, bytes: 25_000 },
  autoFolder: async (root) => (await import('./auto-memory.js')).autoMemoryFolder(root),
  roleFolders: () => ({
    user: join(claudeFolder(), 'agent-memory'),
    committed: '.claude/agent-memory',
    local: '.claude/agent-memory-local',
  }),
};
