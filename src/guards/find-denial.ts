import { shellCommands, type ShellCommand } from '../shell/commands.js';
import { isWrapper } from '../shell/wrappers.js';
import { fitsWildcard } from '../text/wildcard.js';
import { isPlainWords, type Guard } from './config.js';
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
  if (isPlainWords(command)) return { variables: [], words: command.split(' ').filter(Boolean) };
  const { prefix = [], words = [] } = shellCommands(command, '.')[0] ?? {};
  const start = prefix.some(isWrapper) ? prefix.findIndex(isWrapper) : prefix.length;
  return { variables: prefix.slice(0, start), words: [...prefix.slice(start), ...words] };
}

function includes(run: Arguments, denied: Arguments): boolean {
  const has = (words: string[], wanted: string): boolean =>
    words.some((word) => fitsWildcard(plainPath(wanted), plainPath(word)));
  const [subcommand, ...others] = denied.leading;
  // `git push` is not in `git stash push`, but `rm -r data` is in `rm -r logs data`.
  const mustLead =
    subcommand &&
    others.length === 0 &&
    /^[a-z][\w:-]*$/.test(subcommand) &&
    !takesFiles(run.program);
  return (
    run.program === denied.program &&
    [...denied.flags].every((wanted) =>
      [...run.flags].some((flag) => fitsWildcard(wanted, flag)),
    ) &&
    denied.operands.every((wanted) => has(run.operands, wanted)) &&
    (!mustLead || has(run.leading, subcommand))
  );
}

/** These have no subcommands: their operands are files or targets, in any order. */
function takesFiles(program: string): boolean {
  return /^(?:rm|rmdir|mv|cp|cat|chmod|chown|kill|killall|pkill|make|mvnw?|gradlew?|rake)$/.test(
    program,
  );
}

/** `./build/` is `build`, and `$HOME` is `~`. */
function plainPath(word: string): string {
  return word.replace(/^\$\{HOME\}/, '~').replace(/^\.\/(?=.)|(?<=.)\/$/g, '');
}
