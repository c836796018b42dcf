import { findProgram } from '../store/find-program.js';

/** How to start a program with plain arguments. npm installs a batch file on Windows, which only a shell can start. */
export function commandFor(
  path: string,
  args: string[],
): { command: string; args: string[]; shell: boolean } {
  const isBatch = /\.(?:cmd|bat)$/i.test(path);
  return isBatch
    ? { command: [`"${path}"`, ...args].join(' '), args: [], shell: true }
    : { command: path, args, shell: false };
}

/** A host's program, which is named like its key, if it is on the PATH. */
export function findHost(key: string): string | undefined {
  return findProgram(key, { batchFiles: true });
}
