import {
  isOperationName,
  loadOperation,
  operationNames,
  type OperationName,
} from '../operations/catalog.js';
import type { Operation } from '../operations/operation.js';
import { parseInput } from '../operations/parse-input.js';
import { describeError, isFault, Refusal } from '../errors.js';
import { perform, renderResult } from '../operations/perform.js';
import { findProject } from '../store/project.js';
import { writeOut } from '../store/stdio.js';
import { cut } from '../text/cut.js';
import { version } from '../version.js';
import { didYouMean } from './did-you-mean.js';
import { parseArguments } from './parse-arguments.js';
import { isTerminal, printMessage, printResult, withProgress } from './terminal.js';

const exitCodes = { done: 0, fellShort: 1, refused: 2, fault: 3 };

/** Runs a command line, which starts with the command's name, and returns its exit code. */
export async function runCli(args: string[]): Promise<number> {
  try {
    return await run(args);
  } catch (error) {
    printMessage(describeError(error));
    return isFault(error) ? exitCodes.fault : exitCodes.refused;
  }
}

async function run(args: string[]): Promise<number> {
  const [first = 'help', second] = args;
  if (first === 'help' && second && !second.startsWith('-'))
    return run([...args.slice(1), '--help']);
  if (['--version', '-v', 'version'].includes(first)) return print(version);
  if (['help', '--help', '-h'].includes(first)) {
    const { generalHelp } = await import('./help.js');
    return print(await generalHelp());
  }
  if (first === 'hook' || first === 'mcp') {
    const { entryPointHelp } = await import('./help.js');
    return print(entryPointHelp(first));
  }

  const [command, rest] = findCommand(args);
  const operation = await loadOperation(command);
  const { input, directory = '.', json, help } = parseArguments(command, operation, rest);
  if (help) {
    const { commandHelp } = await import('./help.js');
    return print(commandHelp(command, operation));
  }

  const parsed = parseInput(operation, await withJsonFile(operation, input));
  const context = { project: findProject(directory), atTerminal: () => !json && isTerminal(1) };
  const result = await withProgress((progress) =>
    perform(operation, parsed, { ...context, progress }),
  );
  for (const warning of result.warnings ?? []) printMessage(warning);
  if (json) writeOut(1, `${JSON.stringify(result, null, 2)}\n`);
  else printResult(renderResult(operation, result));
  return operation.fellShort?.(result) ? exitCodes.fellShort : exitCodes.done;
}

/** A command has one word or two. `rules` alone means `rules list`. */
function findCommand([first = '', ...rest]: string[]): [OperationName, string[]] {
  const [second = '-', ...afterSecond] = rest;
  const pair = `${first} ${second.startsWith('-') ? 'list' : second}`;
  if (isOperationName(first)) return [first, rest];
  if (isOperationName(pair)) return [pair, second.startsWith('-') ? rest : afterSecond];
  const typed = operationNames.some((name) => name.startsWith(`${first} `)) ? pair : first;
  throw new Refusal(
    `There is no command "${cut(typed, 24)}".${didYouMean(typed, operationNames)} See \`rrr --help\`.`,
  );
}

async function withJsonFile(
  { jsonFlag }: Operation,
  input: Record<string, unknown>,
): Promise<unknown> {
  if (!jsonFlag) return input;
  const { [jsonFlag.name]: path, ...flags } = input;
  if (typeof path !== 'string') return input;
  const { readJson } = await import('./read-json.js');
  const value = await readJson(path);
  if (jsonFlag.field) return { ...flags, [jsonFlag.field]: value };
  return value?.constructor === Object ? { ...value, ...flags } : value;
}

function print(text: string): number {
  printResult(text);
  return exitCodes.done;
}
