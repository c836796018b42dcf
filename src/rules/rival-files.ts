import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { HostKey } from '../hosts/host-name.js';
import { instructionHabits } from '../hosts/instruction-habits.js';
import { loadFiles } from './chain/load-files.js';
import type { ParseCache } from './chain/parse-cache.js';
import { projectNames } from './chain/slots.js';

/** The files that a host should not get because it has one of its own beside them, each mapped to that one. */
export async function rivalFiles(
  host: HostKey,
  root: string,
  folders: string[],
  cache: ParseCache,
): Promise<Map<string, string>> {
  const rivals = new Map<string, string>();
  const { ownNames } = instructionHabits[host];
  for (const folder of folders) {
    const present = (names: readonly string[]): string[] => names.map((name) => join(folder, name)).filter(existsSync);
    const [own] = present(ownNames);
    const others = present(projectNames.slice(1)).filter((path) => path !== own);
    if (!own || others.length === 0) continue;
    const entries = [{ path: own, scope: 'project', folder } as const];
    const [file] = (await loadFiles(root, entries, cache, ({ importer }) => !!importer)).files;
    if (!file || !hasOwnContent(file.text)) continue;
    for (const other of others) if (other !== file.real) rivals.set(other, own);
  }
  return rivals;
}

/** Whether a file says anything beside its imports and a title. */
export function hasOwnContent(text: string): boolean {
  return !/^(?:# .*)?$/.test(withoutImportLines(text));
}

export function withoutImportLines(text: string): string {
  return text.replace(/^[ \t]*@\S+\.\w+[ \t]*$/gm, '').trim();
}
