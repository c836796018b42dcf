import type { Dialect } from './syntax.js';

/** Programs that run the rest of their words, each with its flags that take a value. */
const wrappers = new Map([
  ['sudo', '-u -g -h -p -C -D -R -T -U --user --group'],
  ['doas', '-u -C'],
  ['env', '-u -C --unset --chdir'],
  ['nice', '-n'],
  ['ionice', '-c -n'],
  ['timeout', '-s -k --signal --kill-after'],
  ['xargs', '-I -n -P -L -d -a -E -s'],
  ['stdbuf', '-i -o -e'],
  ['exec', '-a'],
  ['time', '-f -o'],
  ...['command', 'builtin', 'nohup', 'setsid', 'cross-env'].map((name) => [name, ''] as const),
  ...['if', 'then', 'elif', 'else', 'while', 'until', 'do', '!', '{'].map(
    (name) => [name, ''] as const,
  ),
]);

export function programName(word: string): string {
  return word
    .slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$/, '');
}

export function isWrapper(word: string): boolean {
  return wrappers.has(programName(word));
}

/** The words from the program that really runs. With nothing after it, that is the wrapper itself. */
export function withoutWrappers(words: string[]): string[] {
  let valueFlags: string[] | undefined;
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const wrapper = wrappers.get(programName(word));
    // `command -v git` only looks the program up.
    if (word === 'command' && /^-v$/i.test(words[at + 1] ?? '')) return words.slice(at);
    if (wrapper !== undefined) valueFlags = wrapper.split(' ');
    else if (word && valueFlags?.includes(word)) at++;
    else if (!(valueFlags ? /^(?:\w+=|-|[\d.]+[smhd]?$)/ : /^\w+=/).test(word))
      return words.slice(at);
  }
  return valueFlags ? words.slice(words.findLastIndex(isWrapper)) : [];
}

/** The script that a command hands to a shell. */
export function scriptOf(command: {
  program: string;
  words: string[];
  input?: string;
}): { text: string; dialect: Dialect } | undefined {
  const { program, words, input } = command;
  const after = (flag: RegExp): string[] => {
    const at = words.findIndex((word) => flag.test(word));
    return at < 0 ? [] : words.slice(at + 1);
  };
  if (program === 'eval') return { text: words.slice(1).join(' '), dialect: 'posix' };
  if (program === 'cmd') return { text: after(/^\/\/?[ck]$/i).join(' '), dialect: 'powershell' };
  if (/^(?:pwsh|powershell)$/.test(program))
    return { text: after(/^-c(?:ommand)?$/i).join(' '), dialect: 'powershell' };
  if (!/^(?:(?:ba|z|da|k|fi)?sh|su)$/.test(program)) return undefined;
  return {
    text: after(/^-[a-z]*c[a-z]*$/).find((word) => !word.startsWith('-')) ?? input ?? '',
    dialect: 'posix',
  };
}
