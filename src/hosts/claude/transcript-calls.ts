import { resolve } from 'node:path';
import { contentText, fieldsOf, textOf, todosOf, type Fields } from '../transcripts/loose-json.js';
import { ownToolCall } from '../transcripts/own-tool.js';
import type { CommandRun, Happening } from '../transcripts/transcript.js';
import { wordsOfRefusal } from './user-words.js';

export interface Call {
  name: string;
  input: Fields;
  folder: string;
  startedAt: number;
}

const editTools = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];
const shellTools = ['Bash', 'PowerShell'];

/** What a call tells before it has a result. */
export function readCall({ name, input }: Call): Happening[] {
  if (name === 'TodoWrite') return [{ kind: 'todos', todos: todosOf(input.todos, 'content') }];
  if (name === 'ExitPlanMode' && input.plan) return [{ kind: 'plan', text: textOf(input.plan) }];
  if (name !== 'TaskUpdate') return [];
  const text = textOf(input.subject);
  return [{ kind: 'todo', id: String(input.taskId), text, status: textOf(input.status) }];
}

/** What a call did. `details` is the line's `toolUseResult`. */
export function readResult(call: Call, result: Fields, details: Fields): Happening[] {
  const { name, input } = call;
  const output = contentText(result.content);
  const refusal = result.is_error ? wordsOfRefusal(output) : undefined;
  if (refusal) return [{ kind: 'prompt', manner: 'aside', text: refusal }];
  if (refusal !== undefined) return [{ kind: 'ending', how: 'interrupted' }];

  if (shellTools.includes(name)) return readCommandResult(call, result, details);
  if (result.is_error) return [];
  if (editTools.includes(name)) return [editOf(call)];
  if (name === 'AskUserQuestion') return answersOf(details);
  if (name !== 'TaskCreate') return ownToolCall(name, input, output);
  const id = textOf(fieldsOf(details.task).id) || /#(\w+)/.exec(output)?.[1];
  return id ? [{ kind: 'todo', id, text: textOf(input.subject), status: 'pending' }] : [];
}

/** What a call may have done that never got its result. */
export function readUnfinished(call: Call): Happening[] {
  if (editTools.includes(call.name)) return [editOf(call)];
  return shellTools.includes(call.name) ? [commandOf(call, 'unfinished', '')] : [];
}

function readCommandResult(call: Call, result: Fields, details: Fields): Happening[] {
  const output = contentText(result.content);
  if (!result.is_error) {
    const goesOn = call.input.run_in_background || details.backgroundTaskId || details.interrupted;
    return [commandOf(call, goesOn ? 'unfinished' : 'passed', output)];
  }
  const neverRan = /^(?:<tool_use_error>|Permission |PreToolUse:|Hook |This command requires)/;
  return neverRan.test(output) ? [] : [commandOf(call, 'failed', output)];
}

function editOf({ input, folder }: Call): Happening {
  const path = textOf(input.file_path) || textOf(input.notebook_path);
  return { kind: 'edit', paths: path ? [resolve(folder, path)] : [] };
}

function commandOf(call: Call, outcome: CommandRun['outcome'], output: string): CommandRun {
  const { name, input, folder, startedAt } = call;
  const dialect = name === 'PowerShell' ? 'powershell' : 'posix';
  const line = textOf(input.command);
  return { kind: 'command', line, folder, dialect, outcome, output, startedAt };
}

function answersOf(details: Fields): Happening[] {
  return Object.entries(fieldsOf(details.answers)).map(([question, answer]) => ({
    kind: 'prompt',
    manner: 'aside',
    text: `${textOf(answer)} (asked: ${question})`,
  }));
}
