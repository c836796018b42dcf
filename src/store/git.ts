import { runProgram } from './run-program.js';

/** What git prints, without the last line break, or nothing if it fails, is missing, or this is no repository. */
export async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  // Hooks run outside the sandbox, and a repository made inside it can name any program as its file monitor.
  const { code, stdout } = await runProgram('git', ['-c', 'core.fsmonitor=', ...args], cwd);
  return code === 0 ? stdout.replace(/\r?\n$/, '') : undefined;
}

/** Whether git leaves a path out of commits. A tracked file is never ignored. */
export async function isIgnored(cwd: string, path: string): Promise<boolean> {
  return (await git(cwd, 'check-ignore', '--quiet', '--', path)) !== undefined;
}
