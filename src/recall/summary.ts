import { formerTitleLabel } from '../history/format.js';
import { unfinishedWork, type HistoryRecord } from '../history/record.js';
import { cut } from '../text/cut.js';

/** A record in a few hundred characters. */
export interface Summary {
  id: string;
  heading: string;
  line: number;
  /** The branch that has it, if this checkout does not. */
  branch?: string;
  /** Its conclusion, or else the first thing it says. */
  summary: string;
  /** Work that no later record has finished. */
  remaining?: string;
  /** The heading of the last record that reversed this one. */
  supersededBy?: string;
  /** The headings of all that did. */
  successors?: string[];
}

export const excerptLength = 240;
/** Work left open longer ago than this many records is no longer news. */
export const lookBack = 30;

export function summarise(record: HistoryRecord): Summary {
  const { id, heading, line, supersededBy } = record;
  const successors = record.links.supersededBy.map((link) => cut(link, 2 * excerptLength));
  const remaining = unfinishedWork(record);
  const notes = record.notes.slice(0, 10).filter((note) => !note.startsWith(formerTitleLabel));
  return {
    id,
    heading: cut(heading, 2 * excerptLength),
    line,
    ...(record.branch && { branch: record.branch }),
    summary: cut(
      record.conclusion || record.output || record.problem || notes.join(' '),
      excerptLength,
    ),
    ...(remaining && { remaining: cut(remaining, excerptLength) }),
    ...(supersededBy && { supersededBy: successors.at(-1), successors }),
  };
}
