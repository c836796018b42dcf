import { isAbsolute } from 'node:path';
import type { KnowledgeItem } from '../history/knowledge.js';
import type { Project } from '../store/project.js';
import { relativePath } from '../store/real-path.js';
import { withIndex } from './cache/with-index.js';
import { printedRecord, slotsCiting } from './index/look-up.js';
import { pathTails, plainPath } from './paths.js';
import { type Summary, summarise } from './summary.js';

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
  return withIndex(
    project,
    (index) => {
      const citers = slotsCiting(index, names);
      const records = citers.records
        .slice(0, limit)
        .map((slot) => summarise(printedRecord(index, slot)));
      const ids = records.map(({ id }) => id);
      const items = [
        ...citers.items.map((slot) => index.itemAt(slot)),
        ...(ids.length > 0 ? index.itemsCiting(ids) : []),
      ];
      const knowledge = [...new Map(items.map((item) => [item.line, item])).values()].sort(
        (a, b) => a.line - b.line,
      );
      return { file: index.file.name, knowledge, records };
    },
    timeLimitMs,
  );
}
