import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Those of some names that a folder has. */
export function presentFiles(folder: string, names: string[]): string[] {
  return names.filter((name) => existsSync(join(folder, name)));
}
