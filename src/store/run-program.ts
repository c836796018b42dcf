import { execFile } from 'node:child_process';

export interface Finished {
  /** The exit code, or nothing if the program could not be started. */
  code: number | undefined;
  stdout: string;
  stderr: string;
}

/** Runs a program without a shell. It is asynchronous because `spawnSync` reports a false EPERM in Codex's sandbox. */
export function runProgram(program: string, args: string[], cwd: string): Promise<Finished> {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, maxBuffer: Infinity, windowsHide: true }, (error, stdout, stderr) => {
      resolve({ code: error ? (typeof error.code === 'number' ? error.code : undefined) : 0, stdout, stderr });
    }).stdin?.end();
  });
}
