import { resolve } from 'node:path';
import type { Project } from '../../store/project.js';
import { realPath } from '../../store/real-path.js';
import { loadFiles } from './load-files.js';
import type { Loaded } from './rule-file.js';
import { withReader } from './reader.js';
import { withinChainLimit } from './render-rules.js';
import { activeEntries, entriesOf, type Standpoint } from './select-entries.js';

export function standpointOf({ root, cwd }: Project, paths: string[] = []): Standpoint {
  return { root, cwd, touched: paths.map((path) => realPath(resolve(cwd, path))) };
}

/** The files that apply at a place, in order and within the limits. */
export function loadChain(standpoint: Standpoint): Promise<Loaded> {
  return withReader(standpoint.root, async (reader) => {
    const { files, skipped } = await loadFiles(
      reader,
      await activeEntries(reader, entriesOf(standpoint), standpoint.touched),
    );
    return { files: withinChainLimit(files), skipped };
  });
}
