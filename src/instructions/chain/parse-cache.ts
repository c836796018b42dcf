import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { readState, writeState } from '../../store/state-file.js';
import { cacheFolder } from '../../store/user-folders.js';
import { version } from '../../version.js';

export interface ParseCache {
  /** What `parse` gives, from an earlier process if that saw the same `stamp` under this key. */
  remember<T>(key: string, stamp: string, parse: () => Promise<T>): Promise<T>;
  save(): void;
}

type Stored = Record<string, { stamp: string; value: unknown } | undefined>;

/**
 * Spares a hook the loading of the YAML and Markdown parsers. It holds positions and patterns, never a file's text,
 * and no verdict on what may be read.
 */
export function openParseCache(root: string): ParseCache {
  const file = join(cacheFolder(root), `rules-${version}.json`);
  let stored: Stored | undefined;
  let changed = false;
  return {
    async remember<T>(key: string, stamp: string, parse: () => Promise<T>) {
      stored ??= { ...(readState(file) as Stored | undefined) };
      if (stored[key]?.stamp === stamp) return stored[key].value as T;
      const value = await parse();
      stored[key] = { stamp, value };
      changed = true;
      return value;
    },
    save() {
      if (!changed) return;
      changed = false;
      attempt(() => {
        writeState(file, stored);
      });
    },
  };
}
