import { resolve } from 'node:path';
import { attempt } from '../../errors.js';
import { patchedFiles } from '../../shell/written-files.js';
import {
  contentText,
  fieldsOf,
  parseObject,
  textOf,
  todosOf,
  type Fields,
} from '../transcripts/loose-json.js';
import { ownToolCall } from '../transcripts/own-tool.js';
import type { Happening } from '../transcripts/transcript.js';
import { commandRun } from './transcript-items.js';

interface Call {
  name: string;
  input: Fields;
  /** The input of a tool that takes plain text: a patch or a script. */
  text: string;
  folder: string;
  startedAt: number;
}

interface Result {
  output: string;
  exitCode?: number;
  /** Names a command that goes on, and that `write_stdin` will poll. */
  processId?: string;
}

const shellTools = ['shell', 'shell_command', 'exec_command', 'local_shell', 'container.exec'];
/** The command in `tools.exec_command({ cmd: "…" })`. */
const scriptedCommand = /\bcmd"?\s*:\s*("(?:[^"\\\n]|\\.)*")/g;

/** The model's own calls and their results. In the older format, nothing else tells what was run. */
export class ModelCalls {
  private readonly awaited = new Map<string, Call>();
  private readonly running = new Map<string, Call>();

  begin(item: Fields, folder: string, startedAt: number): Happening[] {
    const call = {
      name: [textOf(item.namespace).replace(/__$/, ''), textOf(item.name)]
        .filter(Boolean)
        .join('__'),
      input: parseObject(textOf(item.arguments)) ?? fieldsOf(item.action),
      text: textOf(item.input),
      folder,
      startedAt,
    };
    if (item.type === 'local_shell_call') call.name = 'local_shell';
    this.awaited.set(textOf(item.call_id), call);
    if (call.name !== 'update_plan') return [{ kind: 'call' }];
    return [{ kind: 'call' }, { kind: 'todos', todos: todosOf(call.input.plan, 'step') }];
  }

  /** Drops a call whose result is known from elsewhere. */
  settle(callId: unknown): void {
    this.awaited.delete(textOf(callId));
  }

  end(item: Fields): Happening[] {
    let call = this.awaited.get(textOf(item.call_id));
    this.settle(item.call_id);
    if (call?.name === 'write_stdin') {
      const processId = String(call.input.session_id);
      call = this.running.get(processId);
      this.running.delete(processId);
    }
    if (!call) return [];
    const result = resultOf(item.output);
    if (result.processId) this.running.set(result.processId, call);
    return deedsOf(call, result);
  }

  /** What the calls may have done that never got a result. */
  finish(): Happening[] {
    return [...this.awaited.values()].flatMap((call) => deedsOf(call));
  }
}

function deedsOf({ name, input, text, folder, startedAt }: Call, result?: Result): Happening[] {
  const { output = '', exitCode } = result ?? {};
  const run = (command: unknown): Happening => {
    const cwd = resolve(folder, textOf(input.workdir));
    return { ...commandRun(command, cwd, exitCode, output), startedAt };
  };
  if (shellTools.includes(name)) return [run(input.cmd ?? input.command)];
  if (name === 'exec') return scriptedCommands(text).map(run);
  if (name === 'apply_patch') {
    if (result && exitCode !== 0 && !output.startsWith('Success')) return [];
    const paths = patchedFiles(text || textOf(input.input));
    return [{ kind: 'edit', paths: paths.map((path) => resolve(folder, path)) }];
  }
  // The older format does not say whether an MCP tool failed, but a record's id shows that it did not.
  return /\[[0-9a-f]{8}\]/.test(output) ? ownToolCall(name, input, output) : [];
}

function scriptedCommands(script: string): unknown[] {
  return [...script.matchAll(scriptedCommand)].map(([, literal]) =>
    attempt(() => JSON.parse(textOf(literal)) as unknown),
  );
}

/** A result is JSON with `output` in it, or some lines of status and then the output. */
function resultOf(content: unknown): Result {
  const text = contentText(content) || textOf(fieldsOf(content).content);
  const [heading = ''] = /^(?:.*\n){0,6}?Output:\n\s*/.exec(text) ?? [];
  const body = text.slice(heading.length);
  const json = parseObject(body);
  const exitCode = json?.exit_code ?? fieldsOf(json?.metadata).exit_code;
  if (typeof exitCode === 'number') return { output: textOf(json?.output), exitCode };
  if (text.startsWith('failed in sandbox')) return { output: text, exitCode: 1 };
  const stated = /^(?:Exit code:|Process exited with code) (-?\d+)/m.exec(heading)?.[1];
  return {
    output: body,
    exitCode: stated === undefined ? undefined : Number(stated),
    processId: /^Process running with session ID (\d+)/m.exec(heading)?.[1],
  };
}
