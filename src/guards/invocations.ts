import type { ShellCommand } from '../shell/commands.js';
import { isWrapper, programName, withoutWrappers } from '../shell/wrappers.js';

/** Programs that run their first operand, some only after a subcommand. */
const runners: [program: RegExp, subcommand?: RegExp][] = [
  [
    /^(?:npx|pnpx|bunx|uvx|watch|source|\.|(?:ba|z|da|k)?sh|node|tsx|python[\d.]*|py|ruby|php|pwsh|powershell)$/,
  ],
  [/^(?:npm|pnpm|yarn|bun|bundle)$/, /^(?:exec|dlx|x)$/],
  [/^(?:uv|poetry|pipenv|pipx|pdm|conda|bun|deno)$/, /^run$/],
  [/^(?:pnpm|yarn)$/],
];
const valueFlag = /^(?:-[npr]|--(?:package|require|import|filter|with|name|interval))$/;
const deepest = 4;

/** The words of each program that a command starts: `sudo npx prisma db push` is `sudo …`, `npx …` and `prisma …`. */
export function invocationsOf({
  prefix,
  words,
}: Pick<ShellCommand, 'prefix' | 'words'>): string[][] {
  const wrapped = prefix.flatMap((word, at) =>
    isWrapper(word) ? [[...prefix.slice(at), ...words]] : [],
  );
  return [...wrapped, ...withStarted(words, 0)];
}

function withStarted(words: string[], depth: number): string[][] {
  if (words.length === 0 || depth > deepest) return [];
  return [
    words,
    ...startedBy(words).flatMap((inner) => withStarted(withoutWrappers(inner), depth + 1)),
  ];
}

function startedBy(words: string[]): string[][] {
  const program = programName(words[0] ?? '');
  if (program === 'find')
    return words.flatMap((word, at) =>
      /^-(?:exec|ok)(?:dir)?$/.test(word) ? [words.slice(at + 1)] : [],
    );
  const fromOperand = (args: string[]): string[] => {
    const at = args.findIndex(
      (word, index) => !word.startsWith('-') && !valueFlag.test(args[index - 1] ?? ''),
    );
    return at < 0 ? [] : args.slice(at);
  };
  const rest = fromOperand(words.slice(1));
  const runner = runners.find(
    ([name, subcommand]) => name.test(program) && (subcommand?.test(rest[0] ?? '') ?? true),
  );
  if (!runner) return [];
  const [name, ...args] = runner[1] ? fromOperand(rest.slice(1)) : rest;
  // `npx prisma@6` runs `prisma`.
  return name ? [[name.replace(/(?<=\w)@[^/]*$/, ''), ...args]] : [];
}
