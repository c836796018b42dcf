import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { attempt } from '../errors.js';

export interface ProgramSearch {
  /** Also finds the batch files that npm installs on Windows. Only a shell can start one. */
  batchFiles?: boolean;
  /** The PATH to search in place of this process's. */
  searchPath?: string | undefined;
}

/**
 * The absolute path of a program on the PATH. Start every program through this: Windows looks in the
 * working folder first, so a bare `git` would run a cloned project's own `git.exe`. Relative entries
 * of the PATH are skipped for the same reason. An absolute `name` is returned as it is.
 */
export function findProgram(name: string, search: ProgramSearch = {}): string | undefined {
  if (isAbsolute(name)) return name;
  const { batchFiles = false, searchPath = process.env.PATH } = search;
  if (!searchPath) return undefined;

  const fileNames = fileNamesOf(name, batchFiles);
  return searchPath
    .split(delimiter)
    .map((folder) => folder.replaceAll('"', ''))
    .filter((folder) => isAbsolute(folder))
    .flatMap((folder) => fileNames.map((fileName) => join(folder, fileName)))
    .find((path) => attempt(() => isExecutable(path)));
}

function fileNamesOf(name: string, batchFiles: boolean): string[] {
  if (process.platform !== 'win32' || name.endsWith('.exe')) return [name];
  const extensions = batchFiles ? ['.exe', '.cmd', '.bat'] : ['.exe'];
  return extensions.map((extension) => name + extension);
}

function isExecutable(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return false;
  accessSync(path, constants.X_OK);
  return true;
}
