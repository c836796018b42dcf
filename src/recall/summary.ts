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

  return {
    id,
    heading: cut(heading, 2 * excerptLength),
    line,
    ...(record.branch && { branch: record.branch }),
    summary: cut(
      record.conclusion || record.output || record.problem || gistOf(record.notes),
      excerptLength,
    ),
    ...(remaining && { remaining: cut(remaining, excerptLength) }),
    ...(supersededBy && { supersededBy: successors.at(-1), successors }),
  };
}

const headingMarks = /^#{1,6} +/;
/** `#### Decision`, or a label such as `**决策**：`. */
const decisionTitle =
  /^(?:#{1,6} +)?[^\p{L}]*(?:(?:the )?decision(?: outcome)?s?|(?:最终)?(?:决策|决定|结论)(?:内容|结果)?)[*_ ]*(?:[:：][*_ ]*|$)/iu;
const mostNotes = 10;

/** What a record without fields comes to: its decision if it names one, or else its opening. */
function gistOf(notes: string[]): string {
  const start = notes.findIndex((note) => decisionTitle.test(note));
  const [first = '', ...rest] = notes.slice(Math.max(0, start), Math.max(0, start) + mostNotes);
  const end = start < 0 ? -1 : rest.findIndex((note) => /^#{1,4} /.test(note));
  return [first.replace(decisionTitle, ''), ...(end < 0 ? rest : rest.slice(0, end))]
    .filter((note) => note && !note.startsWith(formerTitleLabel))
    .map((note) => (headingMarks.test(note) ? `${note.replace(headingMarks, '')}:` : note))
    .join(' ');
}
