import { spawn } from 'node:child_process';

/**
 * Runs a line of the user's in their shell, with this process's terminal, and returns its exit code. What it prints
 * goes to `output`: standard output (1) or error (2).
 */
export function runAttached(
  line: string,
  { cwd, output, env }: { cwd: string; output: 1 | 2; env?: Record<string, string> },
): Promise<number> {
  return new Promise((resolve, reject) => {
    spawn(line, { cwd, shell: true, stdio: [0, output, 2], env: { ...process.env, ...env } })
      .on('error', reject)
      .on('close', (code) => {
        resolve(code ?? 1);
      });
  });
}
