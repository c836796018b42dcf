import type { ShellCommand } from './commands.js';
import { programName, runnersOf } from './programs.js';
import { isWrapper, withoutWrappers } from './wrappers.js';

const depthLimit = 4;
const findActions = ['-exec', '-execdir', '-ok', '-okdir'];
/** The `@6` of `npx prisma@6`. */
const packageVersion = /(?<=\w)@[^/]*$/;

/**
 * The words of each program that a command starts, outermost first: `sudo npx prisma db push` gives
 * `sudo …`, `npx …` and `prisma …`.
 */
export function invocationsOf({ prefix, words }: ShellCommand): string[][] {
  const wrappers = prefix.flatMap((word, at) =>
    isWrapper(word) ? [[...prefix.slice(at), ...words]] : [],
  );
  return [...wrappers, ...withAllStarted(words, 0)];
}

function withAllStarted(words: string[], depth: number): string[][] {
  const [program, ...args] = words;
  if (program === undefined || depth > depthLimit) return [];
  const started = startedBy(program, args).map(withoutWrappers);
  return [words, ...started.flatMap((inner) => withAllStarted(inner, depth + 1))];
}

function startedBy(program: string, args: string[]): string[][] {
  if (programName(program) === 'find') {
    return args.flatMap((word, at) => (findActions.includes(word) ? [args.slice(at + 1)] : []));
  }
  return runnersOf(program, 'operand').flatMap(({ subcommands, valueFlags }) => {
    let started = fromFirstOperand(args, valueFlags);
    if (subcommands.length > 0) {
      if (!subcommands.some((subcommand) => subcommand === started[0])) return [];
      started = fromFirstOperand(started.slice(1), valueFlags);
    }
    // In `mise exec node@20 -- npm test`, the operands before the dashes only name tools.
    if (programName(program) === 'mise') started = started.slice(started.indexOf('--') + 1);
    const [name, ...rest] = started;
    return name ? [[name.replace(packageVersion, ''), ...rest]] : [];
  });
}

function fromFirstOperand(args: string[], valueFlags: string[]): string[] {
  let isValue = false;
  for (const [at, word] of args.entries()) {
    if (!isValue && !word.startsWith('-')) return args.slice(at);
    isValue = valueFlags.includes(word);
  }
  return [];
}
