import type { Case } from '../case.js';

const injected = /additionalContext/;
const listing = { tool_name: 'Bash', tool_input: { command: 'git status --short' } };

const hooks: Case[] = [
  {
    name: 'SessionStart hook',
    target: 2,
    expect: injected,
    trial: (workspace) => workspace.hook('SessionStart', { source: 'startup' }),
  },
  ...['PreToolUse', 'PostToolUse'].map((event): Case => ({
    name: `${event} hook with nothing to say`,
    expect: /^$/,
    trial: (workspace) => workspace.hook(event, { session_id: 'one', ...listing }),
  })),
  {
    name: 'tool hook, first touch of an uncited file',
    expect: /^$/,
    trial: (workspace) =>
      workspace.hook('PreToolUse', {
        session_id: 'one',
        tool_name: 'Read',
        tool_input: { file_path: `lib/${crypto.randomUUID()}.ts` },
      }),
  },
  {
    name: 'prompt hook, 200 characters, ordinary',
    expect: /^$|additionalContext/,
    trial: (workspace) =>
      workspace.hook('UserPromptSubmit', { prompt: workspace.author.prose(200) }),
  },
  {
    name: 'prompt hook, 200 characters, with hits',
    expect: injected,
    trial: (workspace) =>
      workspace.hook('UserPromptSubmit', {
        prompt: `继续上次的 ${workspace.query()}。${workspace.author.prose(200)}`.slice(0, 200),
      }),
  },
  {
    name: 'prompt hook, 1 MB pasted',
    expect: /^$|additionalContext/,
    trial: (workspace) =>
      workspace.hook('UserPromptSubmit', { prompt: workspace.author.prose(500_000) }),
  },
];

// A hook leaves a large index for others to build.
export const cases = hooks.map((hook): Case => ({
  ...hook,
  prepare: (workspace) => workspace.rrr(['context', workspace.query()]),
}));
