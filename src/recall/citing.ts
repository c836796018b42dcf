import { isAbsolute } from 'node:path';
import type { KnowledgeItem } from '../history/knowledge.js';
import type { Project } from '../store/project.js';
import { relativePath } from '../store/real-path.js';
import { cell } from '../text/cell.js';
import { currentItem, withIndex } from './cache/with-index.js';
import { citedKey } from './index/path-keys.js';
import { flags, hasFlag, headSlot, newestFirst } from './index/table.js';
import { slotsHolding } from './index/term-index.js';
import { pathTails, plainPath } from './paths.js';
import type { Summary } from './summary.js';

export interface Citations {
  /** The history's printed name. */
  file: string;
  /** Items that name the file, or that came from one of the records. */
  knowledge: KnowledgeItem[];
  /** Newest first, without those that were superseded. */
  records: Summary[];
}

/** File names that many folders share, and that alone say nothing of which is meant. */
const commonName =
  /^(?:index|main|mod|lib|__init__|readme|package|page|route|layout|types|utils|config)\.\w+$/i;

/** What the history says about a file, given by its real path or its path from the project's root. */
export async function citing(
  project: Project,
  path: string,
  { limit = 3, timeLimitMs = 500 } = {},
): Promise<Citations> {
  const fromRoot = plainPath(isAbsolute(path) ? relativePath(project.root, path) : path);
  const names = pathTails(fromRoot).filter((tail) => tail === fromRoot || !commonName.test(tail));
  const { file, knowledge, texts } = await withIndex(
    project,
    (index) => {
      const { table } = index;
      const slots = names.flatMap((name) => slotsHolding(index, citedKey(name)));
      const newest = slots
        .filter(
          (slot) => !hasFlag(table, slot, flags.knowledge | flags.other) && !table.successor[slot],
        )
        .sort(newestFirst(table))
        .slice(0, 10 * limit);
      const heads = [...new Set(newest.map((slot) => headSlot(table, slot)))].slice(0, limit);
      const named = slots
        .filter((slot) => hasFlag(table, slot, flags.knowledge))
        .map((slot) => table.start[slot]);
      return {
        file: index.file.name,
        knowledge: (slots.length > 0 ? index.knowledge() : [])
          .filter(
            ({ sourceIds }, at) =>
              named.includes(at) || heads.some((slot) => sourceIds.includes(cell(table.id, slot))),
          )
          .map((item) => currentItem(table, item)),
        texts: heads.map((slot) => ({ text: index.textAt(slot), line: cell(table.line, slot) })),
      };
    },
    timeLimitMs,
  );
  // Most files are cited by nothing, and then the code that reads records is never loaded.
  const records =
    texts.length > 0 ? (await import('./summarise-texts.js')).summariseTexts(texts) : [];
  return { file, knowledge, records };
}
