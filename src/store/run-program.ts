import { execFile, type ExecFileOptions } from 'node:child_process';

export interface Finished {
  /** The exit code, or nothing if the program could not be started or was stopped. */
  code: number | undefined;
  stdout: string;
  stderr: string;
}

export interface RunOptions extends Pick<ExecFileOptions, 'env' | 'shell' | 'timeout'> {
  input?: string;
}

/** Runs a program, by default without a shell. It is asynchronous because `spawnSync` reports a false EPERM in Codex's sandbox. */
export function runProgram(
  program: string,
  args: string[],
  cwd: string,
  given: RunOptions = {},
): Promise<Finished> {
  const { input, ...options } = given;
  return new Promise((resolve) => {
    execFile(
      program,
      args,
      { cwd, maxBuffer: Infinity, windowsHide: true, ...options },
      (error, stdout, stderr) => {
        resolve({
          code: error ? (typeof error.code === 'number' ? error.code : undefined) : 0,
          stdout,
          stderr,
        });
      },
    )
      // A program may end without reading its input, and its exit code then says why.
      .stdin?.on('error', () => undefined)
      .end(input);
  });
}
