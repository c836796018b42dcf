import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findProgram } from './find-program.js';

/**
 * Runs a line of the user's in their shell, with this process's terminal, and returns its exit code. What it prints
 * goes to `output`: standard output (1) or error (2).
 */
export function runAttached(
  line: string,
  { cwd, output, env }: { cwd: string; output: 1 | 2; env?: Record<string, string> },
): Promise<number> {
  return new Promise((resolve, reject) => {
    spawn(line, {
      cwd,
      shell: usersShell(),
      stdio: [0, output, 2],
      env: { ...process.env, ...env },
    })
      .on('error', reject)
      .on('close', (code) => {
        resolve(code ?? 1);
      });
  });
}

/** `/bin/sh` lacks what people write for bash or zsh. Shells of another syntax, such as fish, are passed over. */
function usersShell(): string | true {
  const shell = process.env.SHELL ?? '';
  if (/(?:^|[\\/])(?:ba|z|k)sh(?:\.exe)?$/.test(shell) && existsSync(shell)) return shell;
  return (
    (process.platform === 'win32' && (findProgram('pwsh') ?? findProgram('powershell'))) || true
  );
}
