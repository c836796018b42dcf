import { referencedId } from '../history/find.js';
import type { Project } from '../store/project.js';
import { cell } from '../text/cell.js';
import { withCurrentIndex } from './cache/with-index.js';
import { flags, hasFlag } from './index/table.js';

export interface RecordTexts {
  /** The history's printed name. */
  file: string;
  texts: { text: string; line: number }[];
  warnings: string[];
}

/**
 * Reads records straight from their places, as after a search. Unless the index is current and each reference is the
 * id or heading of one record of ordinary length, it gives nothing, and the history must be read.
 */
export function findIndexed(project: Project, references: string[]): RecordTexts | undefined {
  return withCurrentIndex(project, (index) => {
    const { table, manifest } = index;
    const slots = new Set<number>();
    for (const reference of references) {
      const id = parseInt(referencedId(reference), 16) | 0;
      const slot = table.id.indexOf(id);
      const isOnly = slot >= 0 && slot === table.id.lastIndexOf(id);
      if (!isOnly || !table.line[slot] || hasFlag(table, slot, flags.knowledge | flags.other))
        return undefined;
      slots.add(slot);
    }
    const texts = [...slots].map((slot) => ({
      text: index.textAt(slot),
      line: cell(table.line, slot),
    }));
    return { file: index.file.name, texts, warnings: manifest.warnings };
  });
}
