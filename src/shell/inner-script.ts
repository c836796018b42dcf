import type { Dialect } from './syntax.js';

interface Script {
  text: string;
  dialect: Dialect;
}

const posixShells = ['sh', 'bash', 'zsh', 'dash', 'ksh', 'fish', 'su'];
/** `-c`, alone or among other letters as in `bash -lc`. */
const posixScriptFlag = /^-[a-z]*c[a-z]*$/;
/** `/c` or `/k`. In Git Bash the slash is doubled. */
const cmdScriptFlag = /^\/\/?[ck]$/i;
const powerShellScriptFlag = /^-c(?:ommand)?$/i;

/** The script that a program hands to a shell, from its words or else from its input. */
export function innerScript(program: string, words: string[], input = ''): Script | undefined {
  const after = (flag: RegExp): string[] => {
    const at = words.findIndex((word) => flag.test(word));
    return at < 0 ? [] : words.slice(at + 1);
  };
  if (program === 'eval') return { text: words.slice(1).join(' '), dialect: 'posix' };
  if (program === 'cmd') return { text: after(cmdScriptFlag).join(' '), dialect: 'powershell' };
  if (program === 'pwsh' || program === 'powershell') {
    return { text: after(powerShellScriptFlag).join(' '), dialect: 'powershell' };
  }
  if (!posixShells.includes(program)) return undefined;
  const given = after(posixScriptFlag).find((word) => !word.startsWith('-'));
  return { text: given ?? input, dialect: 'posix' };
}
