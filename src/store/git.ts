import { spawnSync } from 'node:child_process';
import { findProgram } from './find-program.js';
import { runProgram, type Finished, type RunOptions } from './run-program.js';

// Hooks run outside the sandbox, and a repository made inside it can name any program as its file monitor.
const noMonitor = ['-c', 'core.fsmonitor='];

/** What git prints, without the last line break, or nothing if it fails, is missing, or this is no repository. */
export async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  const { code, stdout } = await runGit(cwd, args);
  return code === 0 ? stdout.replace(/\r?\n$/, '') : undefined;
}

/** For a caller that gives git input, or needs its messages. */
export function runGit(cwd: string, args: string[], options?: RunOptions): Promise<Finished> {
  return runProgram('git', [...noMonitor, ...args], cwd, options);
}

/** Like `git`, for a short answer, at half the cost to a hook. Codex's sandbox objects only to a pipe for the input. */
export function gitSync(cwd: string, ...args: string[]): string | undefined {
  const program = findProgram('git');
  if (!program) return undefined;
  const { status, stdout } = spawnSync(program, [...noMonitor, ...args], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout: 5_000,
    windowsHide: true,
  });
  return status === 0 ? stdout.replace(/\r?\n$/, '') : undefined;
}

/** Whether git leaves a path out of commits. A tracked file is never ignored. */
export async function isIgnored(cwd: string, path: string): Promise<boolean> {
  return (await git(cwd, 'check-ignore', '--quiet', '--', path)) !== undefined;
}
