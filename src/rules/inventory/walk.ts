import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';

export interface Walked {
  /** From the starting folder, with forward slashes, shallow ones first. */
  files: string[];
  /** Whether the limit on entries ended the walk. */
  partial: boolean;
}

const generated =
  /^(?:\..*|node_modules|bower_components|vendor|dist|out|target|coverage|__pycache__|venv|site-packages|Pods|DerivedData|obj)$/;

/** The regular files below a folder, without hidden folders, dependencies and build output. Links are not followed. */
export function walk(start: string, { depth: depthLimit = Infinity, entries: entryLimit = Infinity }): Walked {
  const files: string[] = [];
  let room = entryLimit;
  let level = [''];
  for (let depth = 0; depth <= depthLimit && level.length > 0; depth++) {
    const next: string[] = [];
    for (const folder of level) {
      for (const item of listFolder(join(start, folder))) {
        if (room-- <= 0) return { files, partial: true };
        if (item.isFile()) files.push(folder + item.name);
        else if (item.isDirectory() && !generated.test(item.name)) next.push(`${folder}${item.name}/`);
      }
    }
    level = next;
  }
  return { files, partial: false };
}

/** A folder that is missing or closed counts as empty. */
export function listFolder(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
