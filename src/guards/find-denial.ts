import { shellCommands, type ShellCommand } from '../shell/commands.js';
import { isWrapper } from '../shell/wrappers.js';
import { fitsWildcard } from '../text/wildcard.js';
import type { Guard } from './config.js';
import { invocationsOf } from '../shell/invocations.js';
import { readArguments, type Arguments } from './read-arguments.js';

/** The first guard that one of the commands breaks: it runs that program with all of the guard's arguments. */
export function findDenial(guards: Guard[], commands: ShellCommand[]): Guard | undefined {
  const runs = commands.flatMap((command) =>
    invocationsOf(command).map((words) => ({ ...readArguments(words), prefix: command.prefix })),
  );
  return guards.find(({ command }) => {
    // Most guards are about other programs, and need not be parsed.
    const suspects = runs.filter(({ program }) => command.toLowerCase().includes(program));
    if (suspects.length === 0) return false;
    const { variables, words } = wordsOf(command);
    const denied = readArguments(words);
    return suspects.some(
      (run) => variables.every((word) => run.prefix.includes(word)) && includes(run, denied),
    );
  });
}

/** A guard's words, and the `NAME=value` words in front of them. */
export function wordsOf(command: string): { variables: string[]; words: string[] } {
  const { prefix = [], words = [] } = shellCommands(command, '.')[0] ?? {};
  const start = prefix.some(isWrapper) ? prefix.findIndex(isWrapper) : prefix.length;
  return { variables: prefix.slice(0, start), words: [...prefix.slice(start), ...words] };
}

/** These have no subcommands: their operands are files or targets, in any order. */
const takesFiles =
  /^(?:rm|rmdir|mv|cp|cat|chmod|chown|kill|killall|pkill|make|mvnw?|gradlew?|rake)$/;
const subcommandName = /^[a-z][\w:-]*$/;

function includes(run: Arguments, denied: Arguments): boolean {
  if (run.program !== denied.program) return false;
  const hasFlag = (wanted: string): boolean =>
    [...run.flags].some((flag) => fitsWildcard(wanted, flag));
  if (![...denied.flags].every(hasFlag)) return false;
  if (!denied.operands.every((wanted) => isAmong(wanted, run.operands))) return false;

  // `git push` is not in `git stash push`, but `rm -r data` is in `rm -r logs data`.
  const subcommand = subcommandOf(denied);
  return subcommand === undefined || isAmong(subcommand, run.leading);
}

function subcommandOf({ program, leading }: Arguments): string | undefined {
  if (leading.length !== 1 || takesFiles.test(program)) return undefined;
  return leading.find((word) => subcommandName.test(word));
}

function isAmong(wanted: string, words: string[]): boolean {
  return words.some((word) => fitsWildcard(plainPath(wanted), plainPath(word)));
}

/** `./build/` is `build`, and `$HOME` is `~`. */
function plainPath(word: string): string {
  return word
    .replace(/^\$\{HOME\}/, '~')
    .replace(/^\.\/(?=.)/, '')
    .replace(/(?<=.)\/$/, '');
}
