import { basename } from 'node:path';
import type { ShellCommand } from './commands.js';

const changesAll = /^(?:tee|sponge|rm|unlink|shred|truncate|del|erase|ed|ex|dos2unix|unix2dos)$/;
const removes = /^(?:rm|rmdir|rd|del|erase|remove-item|ri|trash)$/;
const copies = /^(?:cp|install|rsync|ln|copy|copy-item|cpi)$/;
const moves = /^(?:mv|move|move-item|mi|ren|rename-item)$/;
const cmdlets =
  /^(?:(?:set|add|clear)-content|out-file|tee-object|(?:new|remove)-item|sc|ac|clc|ni|ri)$/;
const interpreters = /^(?:python|py|node|bun|deno|ruby|php)$/;

/** The files that a command changes or removes, as it spells them, as far as its words tell. */
export function writtenFiles(command: ShellCommand): string[] {
  return [...command.outputs, ...writtenByProgram(command)];
}

/** The paths that a command takes away or puts back to an earlier state, with all that is inside them. */
export function displacedPaths({ program, words }: ShellCommand): string[] {
  const operands = words.slice(1).filter((word) => !word.startsWith('-'));
  if (moves.test(program)) return operands.slice(0, -1);
  if (program !== 'git') return removes.test(program) ? operands : [];
  const verbAt = operands.findIndex((word) => /^(?:rm|mv|checkout|restore|commit)$/.test(word));
  const onlyIndex =
    words.some((word) => /^--(?:cached|staged)$/.test(word)) && !words.includes('--worktree');
  return verbAt < 0 || operands[verbAt] === 'commit' || onlyIndex ? [] : operands.slice(verbAt + 1);
}

function writtenByProgram({ program, words, input = '' }: ShellCommand): string[] {
  const args = words.slice(1);
  const operands = args.filter((word) => !word.startsWith('-'));
  const has = (flag: RegExp): boolean => args.some((word) => flag.test(word));
  const valueOf = (flag: RegExp): string[] =>
    args.filter((_word, at) => flag.test(args[at - 1] ?? ''));

  if (changesAll.test(program)) return operands;
  if (/^(?:g?sed|perl|ruby)$/.test(program) && has(/^-[Enprsluz0-9]*i|^--in-place/))
    return operands;
  if (/^g?awk$/.test(program) && has(/inplace$/)) return operands;
  if (program === 'dd') return args.flatMap((word) => /^of=(.*)/.exec(word)?.[1] ?? []);
  if (/^(?:sort|iconv|curl)$/.test(program)) return valueOf(/^(?:-o|--output)$/);
  if (copies.test(program) || moves.test(program)) {
    const [target = operands.at(-1)] = valueOf(/^(?:-t|-destination)$/i);
    if (target === undefined) return [];
    const sources = operands.filter((word) => word !== target);
    // The target may be a folder.
    const arrivals = sources.map((source) => `${target}/${basename(source)}`);
    return [target, ...arrivals, ...(moves.test(program) ? sources : [])];
  }
  if (cmdlets.test(program)) {
    const named = valueOf(/^-(?:literal|file)?path$/i);
    const otherValues = valueOf(/^-(?:value|encoding|inputobject|itemtype|width)$/i);
    return named.length > 0
      ? named
      : operands.filter((word) => !otherValues.includes(word)).slice(0, 1);
  }
  if (program === 'apply_patch') return patchedFiles([...args, input].join('\n'));
  return interpreters.test(program) ? writtenByScript([...args, input].join('\n')) : [];
}

/** The files that a patch in Codex's format adds, changes, moves or deletes. */
export function patchedFiles(patch: string): string[] {
  return [...patch.matchAll(/^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): *(.*\S)/gm)].map(
    ([, path = '']) => path,
  );
}

const subject = String.raw`r?(['"][^'"\n]+['"]|\b\w+)`;
const writingCalls = [
  String.raw`\bopen\(\s*${subject}\s*,\s*(?:mode=)?['"](?:[wax]|r\+)`,
  String.raw`(?:(?:write|append)File(?:Sync)?|File\.write|file_put_contents)\(\s*${subject}`,
  String.raw`${subject}\)?\.(?:write_text|write_bytes|open\(['"][wa])`,
].join('|');

/** The files that an inline script writes, where it names them outright or through one variable. */
function writtenByScript(script: string): string[] {
  const calls = [...script.matchAll(new RegExp(writingCalls, 'g'))];
  return [...new Set(calls.map(([, ...groups]) => groups.find(Boolean) ?? ''))].flatMap((name) => {
    if (/^['"]/.test(name)) return name.slice(1, -1);
    return (
      new RegExp(String.raw`\b${name}\s*=\s*(?:[\w.]+\()?r?['"]([^'"\n]+)`).exec(script)?.[1] ?? []
    );
  });
}
