import { execFile, type ExecException, type ExecFileOptions } from 'node:child_process';
import { passOver } from '../errors.js';
import { findProgram } from './find-program.js';

export interface Finished {
  /** The exit code, or nothing if the program could not be started or was stopped. */
  code: number | undefined;
  stdout: string;
  stderr: string;
}

export interface RunOptions extends Pick<ExecFileOptions, 'env' | 'shell' | 'timeout'> {
  input?: string;
}

/**
 * Runs a program from the PATH or, with `shell`, a command line. It is asynchronous because
 * `spawnSync` reports a false EPERM in Codex's sandbox.
 */
export async function runProgram(
  program: string,
  args: string[],
  cwd: string,
  { input, ...given }: RunOptions = {},
): Promise<Finished> {
  const file = given.shell ? program : findProgram(program);
  if (!file) return { code: undefined, stdout: '', stderr: `${program} is not on the PATH` };

  const options = { cwd, maxBuffer: Infinity, windowsHide: true, ...given };
  return new Promise((resolve) => {
    const child = execFile(file, args, options, (error, stdout, stderr) => {
      resolve({ code: exitCodeOf(error), stdout, stderr });
    });
    // A program may end without reading its input, and its exit code then says why.
    child.stdin?.on('error', passOver).end(input);
  });
}

function exitCodeOf(error: ExecException | null): number | undefined {
  if (!error) return 0;
  return typeof error.code === 'number' ? error.code : undefined;
}
