import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hostOf, type HostKey } from '../../hosts/registry.js';
import { loadFiles } from '../chain/load-files.js';
import type { Reader } from '../chain/reader.js';
import { projectNames } from '../chain/slots.js';

/** The files that a host should not get because it has one of its own beside them, each mapped to that one. */
export async function rivalFiles(
  reader: Reader,
  host: HostKey,
  folders: string[],
): Promise<Map<string, string>> {
  const rivals = new Map<string, string>();
  const { ownNames } = hostOf(host).instructions;
  for (const folder of folders) {
    const present = (names: readonly string[]): string[] =>
      names.map((name) => join(folder, name)).filter(existsSync);
    const [own] = present(ownNames);
    const others = present(projectNames.slice(1)).filter(
      (path) => !present(ownNames).includes(path),
    );
    if (!own || others.length === 0) continue;
    const entry = { path: own, scope: 'project', folder } as const;
    const { files } = await loadFiles(reader, [entry], ({ importer }) => importer !== undefined);
    const [file] = files;
    if (!file || !hasOwnContent(file.text)) continue;
    for (const other of others) if (other !== file.real) rivals.set(other, own);
  }
  return rivals;
}

const title = /^# .*\s*/;
/** One short line that names a host's file, such as "See AGENTS.md". */
const pointerLine = /^(?=.{0,160}$).*\b(?:CLAUDE|AGENTS)\.md.*$/;
const importLine = /^[ \t]*@\S+\.\w+[ \t]*$/gm;

/** Whether a file says anything beside its imports, a title, and a line that sends the reader to the other file. */
export function hasOwnContent(text: string): boolean {
  const rest = withoutImportLines(text).replace(title, '');
  return rest !== '' && !pointerLine.test(rest);
}

export function withoutImportLines(text: string): string {
  return text.replace(importLine, '').trim();
}
