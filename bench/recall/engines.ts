import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MiniSearch from 'minisearch';
import { historyFileName } from '../../src/history/format.js';
import type * as Library from '../../src/index.js';
import { historyOf } from './history-of.js';
import type { SetRecord } from './sets.js';

/** The best records for a query, and whether the prompt hook would offer any of them unasked. */
export type Engine = (query: string) => Promise<{ ids: string[]; strong?: boolean }>;

const depth = 10;
const { openHistory } = (await import(
  new URL('../../dist/index.js', import.meta.url).href
)) as typeof Library;

/** Writes the records as a real history under `folder`, and searches it through the library. */
export function product(records: SetRecord[], folder: string): Engine {
  const root = mkdtempSync(join(folder, 'project-'));
  const { text, idAt } = historyOf(records);
  mkdirSync(join(root, '.Codex'));
  writeFileSync(join(root, '.Codex', historyFileName), text);
  const history = openHistory(root);
  return async (query) => {
    const { hits } = await history.search(query, { limit: depth });
    return {
      ids: hits.map(({ line }) => idAt.get(line) ?? ''),
      strong: hits.some(({ strong }) => strong),
    };
  };
}

export function miniSearch(records: SetRecord[]): Engine {
  const index = new MiniSearch({
    fields: ['topic', 'text', 'keywords', 'problem', 'conclusion', 'output', 'locations'],
  });
  index.addAll(records);
  return (query) =>
    Promise.resolve({
      ids: index
        .search(query)
        .slice(0, depth)
        .map(({ id }) => String(id)),
    });
}
