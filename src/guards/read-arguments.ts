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
const flagWithValue = /^([^=]+)=(.*)/s;
const flagWithoutValue = /^-[^=]*$/;
const letterFlags = /^-([A-Za-z]+)$/;
/** In `git commit -amfix`, what follows the `m` is the message. */
const attachedMessage = /(?<=^-[a-z]*?m).*/s;
/** All of a refspec but the name of the branch that it pushes to. */
const refspecStart = /^(?:.*:|\+)?(?:refs\/heads\/)?/;
/** These hand the flags after `--` on to a script, where they are flags still. */
const scriptRunners = ['npm', 'pnpm', 'yarn'];

/** A program's words in a form that does not depend on how they were spelled or ordered. */
export function readArguments([first = '', ...words]: string[]): Arguments {
  const read = splitWords(programName(first), words);
  const command = [read.program, read.leading[0]].join(' ');
  const known = { ...synonyms[read.program], ...synonyms[command] };
  const flags = new Set([...read.flags].flatMap((flag) => known[flag]?.split(' ') ?? flag));
  return command === 'git push' ? withRefspecsRead({ ...read, flags }) : { ...read, flags };
}

function splitWords(program: string, words: string[]): Arguments {
  const read: Arguments = { program, flags: new Set(), operands: [], leading: [] };
  let isLeading = true;
  let flagsHaveEnded = false;
  let skipsNext = false;
  let previous = '';
  for (const word of words) {
    if (skipsNext) {
      skipsNext = false;
    } else if (flagsHaveEnded || word === '-' || !word.startsWith('-')) {
      read.operands.push(word);
      if (isLeading) read.leading.push(word);
      isLeading &&= program !== 'git' && flagWithoutValue.test(previous);
    } else if (word === '--') {
      flagsHaveEnded = !scriptRunners.includes(program);
    } else {
      const [, flag = word, value] = flagWithValue.exec(word) ?? [];
      for (const single of singleFlags(program, flag)) read.flags.add(single);
      if (value === undefined) skipsNext = takesOnlyText(flag, read);
      else read.operands.push(value);
    }
    previous = word;
  }
  return read;
}

/** Whether the next word is no part of the command, whatever it says: a commit message, or git's folder. */
function takesOnlyText(flag: string, { program, operands }: Arguments): boolean {
  if (program !== 'git' && program !== 'gh') return false;
  const [subcommand] = operands;
  if (subcommand === undefined) return gitValueFlag.test(flag);
  // For these two, `-m` means "move" or "merge".
  return textFlag.test(flag) && subcommand !== 'branch' && subcommand !== 'checkout';
}

/** `-rf` is `-r` and `-f`. */
function singleFlags(program: string, flag: string): string[] {
  if (hasOneDashWords.test(program)) return [flag.toLowerCase()];
  const bare = program === 'git' ? flag.replace(attachedMessage, '') : flag;
  const letters = letterFlags.exec(bare)?.[1];
  return letters?.split('').map((letter) => `-${letter}`) ?? [flag];
}

/** In a refspec, `+` forces, an empty source deletes, and what follows the colon is the branch pushed to. */
function withRefspecsRead(push: Arguments): Arguments {
  const flags = new Set(push.flags);
  if (push.operands.some((word) => word.startsWith('+'))) flags.add('-f');
  if (push.operands.some((word) => word.startsWith(':'))) flags.add('-d');
  const branches = push.operands.map((word) => word.replace(refspecStart, ''));
  return { ...push, flags, operands: [...new Set([...push.operands, ...branches])] };
}
