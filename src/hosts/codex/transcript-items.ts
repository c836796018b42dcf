import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { programName } from '../../shell/programs.js';
import { contentText, fieldsOf, textOf, type Fields } from '../transcripts/loose-json.js';
import { ownToolCall } from '../transcripts/own-tool.js';
import type { CommandRun, Happening } from '../transcripts/transcript.js';

// What Codex reports of a finished tool call. Items and the older `…_end` events share most fields.

const scriptFlag = /^-(?:\w*c|command)$/i;

export function readCommandItem(item: Fields, folder: string): Happening[] {
  if (item.status === 'declined') return [];
  const given = textOf(item.cwd);
  const cwd = given.startsWith('file:') ? fileURLToPath(given) : given;
  const exitCode = typeof item.exit_code === 'number' ? item.exit_code : undefined;
  const run = commandRun(item.command, cwd || folder, exitCode, textOf(item.aggregated_output));
  return [{ kind: 'call' }, run];
}

export function readFileChange(item: Fields, folder: string): Happening[] {
  const hasFailed = item.success === false || ['failed', 'declined'].includes(textOf(item.status));
  if (hasFailed) return [{ kind: 'call' }];
  const paths = Object.entries(fieldsOf(item.changes))
    .flatMap(([path, change]) => [path, textOf(fieldsOf(change).move_path)])
    .filter(Boolean)
    .map((path) => resolve(folder, path));
  return [{ kind: 'call' }, { kind: 'edit', paths }];
}

export function readMcpCall(call: Fields, outcome: unknown): Happening[] {
  const result = fieldsOf(outcome);
  if (!outcome || result.isError) return [{ kind: 'call' }];
  const name = `${textOf(call.server)}__${textOf(call.tool)}`;
  return [{ kind: 'call' }, ...ownToolCall(name, call.arguments, contentText(result.content))];
}

/** `command` is a line for the user's shell, or a program with its arguments. */
export function commandRun(
  command: unknown,
  folder: string,
  exitCode: number | undefined,
  output: string,
): CommandRun {
  const words = Array.isArray(command) ? command.map(textOf) : [];
  const isPowerShell = words[0]
    ? /^(?:pwsh|powershell)$/.test(programName(words[0]))
    : process.platform === 'win32';
  return {
    kind: 'command',
    line: textOf(command) || lineOf(words),
    folder,
    dialect: isPowerShell ? 'powershell' : 'posix',
    outcome: outcomeOf(exitCode),
    output,
  };
}

function lineOf(words: string[]): string {
  const isShell = /sh(?:ell)?$/.test(programName(textOf(words[0])));
  if (isShell && scriptFlag.test(textOf(words.at(-2)))) return textOf(words.at(-1));
  const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
  return words.map((word) => (/^[\w./:=@+-]+$/.test(word) ? word : quoted(word))).join(' ');
}

function outcomeOf(exitCode: number | undefined): CommandRun['outcome'] {
  if (exitCode === undefined) return 'unfinished';
  return exitCode === 0 ? 'passed' : 'failed';
}
