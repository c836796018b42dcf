export const memoryIndex = 'MEMORY.md';

/** How much of a MEMORY.md Claude Code loads. */
export const memoryLimits = { lines: 200, bytes: 25_000 };

/** The folders that hold one folder for each role: from Claude Code's folder for the user, or else from the root. */
export const roleMemoryFolders = {
  user: 'agent-memory',
  project: '.claude/agent-memory',
  local: '.claude/agent-memory-local',
};
