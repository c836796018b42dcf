import type { HeadlessRun } from '../host.js';

interface Report {
  result?: string;
  is_error?: boolean;
}

export const headless: HeadlessRun = {
  args: (turnLimit) => [
    '-p',
    ...['--output-format', 'json'],
    ...['--max-turns', String(turnLimit || 1)],
    `--tools=${turnLimit > 0 ? 'Read,Glob,Grep' : ''}`,
    '--strict-mcp-config',
    // Without the project's settings, none of its hooks or instruction files load.
    ...['--setting-sources', 'user'],
    '--no-session-persistence',
  ],
  env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' },
  read: ({ result, is_error }: Report) =>
    is_error ? { error: result ?? 'it ran out of turns' } : { answer: result },
};
