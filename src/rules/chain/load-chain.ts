import { resolve } from 'node:path';
import type { Project } from '../../store/project.js';
import { realPath } from '../../store/real-path.js';
import { loadFiles, type Loaded } from './load-files.js';
import { openParseCache } from './parse-cache.js';
import { withinChainLimit } from './render-rules.js';
import { entriesOf, selectEntries, type Place } from './select-entries.js';

export function placeOf({ root, cwd }: Project, paths: string[] = []): Place {
  return { root, cwd, touched: paths.map((path) => realPath(resolve(cwd, path))) };
}

/** The files that apply at a place, in order and within the limits. */
export async function loadChain(place: Place): Promise<Loaded> {
  const cache = openParseCache(place.root);
  const { active } = await selectEntries(place, entriesOf(place), cache);
  const { files, skipped } = await loadFiles(place.root, active, cache);
  cache.save();
  return { files: withinChainLimit(files), skipped };
}
