import { programName } from '../shell/programs.js';

export interface Arguments {
  program: string;
  /** In one spelling each: `rm -Rf` has `-r` and `-f`, and so has `rm --recursive --force`. */
  flags: Set<string>;
  operands: string[];
  /** The operands that could be its subcommand: the first, and the next too while one could be a flag's value. */
  leading: string[];
}

/** Other spellings of the flags that people most often deny, by program and by git's subcommand. */
const synonyms: Record<string, Record<string, string> | undefined> = {
  rm: { '-R': '-r', '--recursive': '-r', '--force': '-f' },
  chmod: { '--recursive': '-R' },
  chown: { '--recursive': '-R' },
  git: { '--force': '-f', '--delete': '-d' },
  'git add': { '--all': '-A' },
  'git branch': { '-D': '-d -f' },
  'git commit': { '-n': '--no-verify', '--all': '-a' },
  npm: { '--global': '-g' },
};

/** For these, `-delete` or `-Force` is one flag and not a run of letters. */
const hasOneDashWords = /^(?:find|go|java|terraform|tofu|\w+-item\w*)$/;
const gitValueFlag = /^(?:-[Cc]|--(?:git-dir|work-tree|namespace|config-env))$/;
const textFlag = /^(?:-[a-z]*m|--(?:message|title|body|grep))$/;

export function readArguments([first = '', ...words]: string[]): Arguments {
  const program = programName(first);
  const [spelled, operands, leading]: [string[], string[], string[]] = [[], [], []];
  let [isLeading, flagsHaveEnded] = [true, false];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    if (flagsHaveEnded || !/^-./.test(word)) {
      operands.push(word);
      if (isLeading) leading.push(word);
      isLeading &&= program !== 'git' && /^-[^=]*$/.test(words[at - 1] ?? '');
    } else if (word === '--') {
      flagsHaveEnded = !/^(?:npm|pnpm|yarn)$/.test(program);
    } else {
      const [, flag = word, value] = /^([^=]+)=(.*)/s.exec(word) ?? [];
      spelled.push(...lettersOf(program, flag));
      if (value !== undefined) operands.push(value);
      // A commit message is only quoted, whatever it says.
      else if (
        /^(?:git|gh)$/.test(program) &&
        (operands.length > 0 ? textFlag : gitValueFlag).test(flag)
      )
        at += /^(?:branch|checkout)$/.test(leading[0] ?? '') ? 0 : 1;
    }
  }
  const command = `${program} ${leading[0] ?? ''}`;
  const known = { ...synonyms[program], ...synonyms[command] };
  const flags = new Set(spelled.flatMap((flag) => known[flag]?.split(' ') ?? flag));
  if (command !== 'git push') return { program, flags, operands, leading };

  // In a refspec, `+` forces, an empty source deletes, and what follows the colon is the branch pushed to.
  if (operands.some((word) => word.startsWith('+'))) flags.add('-f');
  if (operands.some((word) => word.startsWith(':'))) flags.add('-d');
  const targets = operands.map((word) => word.replace(/^(?:.*:|\+)?(?:refs\/heads\/)?/, ''));
  return { program, flags, operands: [...new Set([...operands, ...targets])], leading };
}

function lettersOf(program: string, flag: string): string[] {
  if (hasOneDashWords.test(program)) return [flag.toLowerCase()];
  // What follows git's `-m` is the message.
  const letters = /^-([A-Za-z]+)$/.exec(
    program === 'git' ? flag.replace(/^(-[a-z]*?m).*/s, '$1') : flag,
  )?.[1];
  return letters?.split('').map((letter) => `-${letter}`) ?? [flag];
}
