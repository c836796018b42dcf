import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Whether a folder is the top of a git work tree. While a command runs, Codex's sandbox puts an empty `.git` into
 * the folder that Codex started in, and processes outside the sandbox see it too.
 */
export function isRepository(folder: string): boolean {
  const path = join(folder, '.git');
  return (
    existsSync(path) &&
    (existsSync(join(path, 'HEAD')) || statSync(path, { throwIfNoEntry: false })?.isFile() === true)
  );
}
