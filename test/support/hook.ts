import { expect } from 'vitest';
import { eventOf } from '../../src/hosts/events/hook-event.js';
import { readPayload } from '../../src/hosts/hook-payload.js';
import type { TestProject } from './project.js';

type Fields = Record<string, unknown>;

/** The keys that Codex accepts, by event. Any other fails the hook there. */
const acceptedKeys: Record<string, string[]> = {
  PreToolUse: [
    'hookEventName',
    'additionalContext',
    'permissionDecision',
    'permissionDecisionReason',
  ],
  Stop: [],
  SubagentStop: [],
};

/** Sends events to the built hook as one conversation would, and checks the form of every answer. */
export function converse(
  project: TestProject,
  {
    host = 'claude',
    session = 'one',
    flags = [] as string[],
    env = {} as Record<string, string>,
  } = {},
) {
  function send(event: string, fields: Fields = {}) {
    const input = JSON.stringify({
      session_id: session,
      cwd: project.root,
      hook_event_name: event,
      ...fields,
    });
    const { status, stdout, stderr } = project.rrr(['hook', '--host', host, ...flags], {
      input,
      env,
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    const {
      hookSpecificOutput: specific,
      systemMessage,
      decision,
      reason,
      ...unknown
    } = JSON.parse(stdout || '{}');
    expect(unknown).toEqual({});
    if (specific) {
      expect(specific.hookEventName).toBe(event);
      expect(acceptedKeys[event] ?? ['hookEventName', 'additionalContext']).toEqual(
        expect.arrayContaining(Object.keys(specific)),
      );
    }
    return {
      stdout,
      context: (specific?.additionalContext ?? '') as string,
      denied: (specific?.permissionDecision === 'deny'
        ? specific.permissionDecisionReason
        : '') as string,
      blocked: (decision === 'block' ? reason : '') as string,
      notice: (systemMessage ?? '') as string,
    };
  }
  const tool = (event: string) => (name: string, input: Fields, fields?: Fields) =>
    send(event, { tool_name: name, tool_input: input, ...fields });
  return {
    send,
    start: (source = 'startup') => send('SessionStart', { source }),
    prompt: (prompt: string) => send('UserPromptSubmit', { prompt }),
    before: tool('PreToolUse'),
    after: tool('PostToolUse'),
  };
}

/** A Claude Code event, for calling a handler in this process. */
export function eventFrom(fields: Fields) {
  return eventOf(readPayload(fields, '')!, { host: 'claude', job: 'main', isServer: false });
}
