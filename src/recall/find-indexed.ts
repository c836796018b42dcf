import { parseHeading, recordId } from '../history/heading.js';
import type { Project } from '../store/project.js';
import type { HistoryIndex } from './cache/history-index.js';
import { withCurrentIndex } from './cache/with-index.js';
import { isSplit, slotHeaded, slotsWithId } from './index/look-up.js';

export interface RecordTexts {
  /** The history's printed name. */
  file: string;
  texts: { id: string; text: string; line: number; branch?: string }[];
  warnings: string[];
}

/**
 * Reads records straight from their places, as after a search. Unless the index is current and each reference is the
 * id or heading of one record of ordinary length, it gives nothing, and the history must be read.
 */
export function findIndexed(project: Project, references: string[]): RecordTexts | undefined {
  return withCurrentIndex(project, (index) => {
    const slots = references.map((reference) => onlySlot(index, reference));
    if (!slots.every((slot) => slot !== undefined)) return undefined;
    const texts = [...new Set(slots)].map((slot) => {
      const { id, line } = index.recordAt(slot);
      return { id, line, text: index.textAt(slot) };
    });
    return { file: index.file.name, texts, warnings: index.warnings };
  });
}

function onlySlot(index: HistoryIndex, reference: string): number | undefined {
  const isId = /^[0-9a-f]{8}$/.test(reference);
  const [slot, other] = slotsWithId(index, isId ? reference : recordId(parseHeading(reference)));
  if (slot === undefined || other !== undefined || isSplit(index, slot)) return undefined;
  return isId || slotHeaded(index, reference) === slot ? slot : undefined;
}
