import type { HeadlessRun } from '../host.js';

interface Report {
  type?: string;
  error?: { message?: string };
  item?: { type?: string; text?: string };
}

export const headless: HeadlessRun = {
  // Codex has no flag that limits turns, so the caller counts them.
  args: async (turnLimit) => [
    'exec',
    '--json',
    ...['--sandbox', 'read-only'],
    '--skip-git-repo-check',
    '--ephemeral',
    ...['-c', 'project_doc_max_bytes=0'],
    ...(turnLimit > 0 ? [] : (await import('./without-tools.js')).withoutTools()),
    '-',
  ],
  read: ({ type, item, error }: Report) => ({
    answer: item?.type === 'agent_message' ? item.text : undefined,
    error: error?.message,
    isTurn: type === 'item.started',
  }),
};
