import type { Case } from '../case.js';
import { call } from '../server.js';
import type { Sample } from '../time-process.js';
import type { Workspace } from '../workspace.js';

const place = /\.md:\d+/;

export const cases: Case[] = [
  {
    name: 'MCP search',
    target: 0.3,
    expect: place,
    trial: (workspace) => call(workspace, 'search', { query: workspace.query() }),
  },
  {
    name: 'MCP tool event',
    target: 0.1,
    expect: /^$/,
    trial: (workspace) =>
      send(workspace, 'PreToolUse', {
        tool_name: 'Bash',
        tool_input: { command: 'git status --short' },
      }),
  },
  {
    name: 'MCP tool event, first touch of a file',
    target: 0.1,
    expect: /^$/,
    trial: (workspace) =>
      send(workspace, 'PreToolUse', {
        tool_name: 'Read',
        tool_input: { file_path: `lib/${crypto.randomUUID()}.ts` },
      }),
  },
  {
    name: 'MCP prompt, 200 characters',
    target: 0.4,
    expect: /^$|additionalContext/,
    trial: (workspace) =>
      send(workspace, 'UserPromptSubmit', { prompt: workspace.author.prose(200) }),
  },
  { name: 'MCP log', expect: place, trial: (workspace) => call(workspace, 'log', {}) },
  {
    name: 'MCP context',
    expect: place,
    trial: (workspace) => call(workspace, 'context', { request: workspace.query() }),
  },
  {
    name: 'MCP show',
    expect: place,
    trial: (workspace) => call(workspace, 'show', { ids: [workspace.someRecord().heading] }),
  },
  {
    name: 'MCP record',
    target: 1.5,
    expect: /^Added/,
    trial: (workspace) => call(workspace, 'record', { ...workspace.author.record() }),
  },
];

function send(workspace: Workspace, event: string, fields: object): Promise<Sample> {
  return call(workspace, 'hook', {
    hook_event_name: event,
    session_id: 'one',
    cwd: workspace.root,
    ...fields,
  });
}
