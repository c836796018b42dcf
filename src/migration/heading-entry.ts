import type { LogEntry } from './log-entry.js';
import { datingLine, type Role } from './roles.js';
import type { DatedLine, Section } from './sections.js';
import { readTime } from './stamps.js';

/** An entry that a heading stands under, with the level of that entry's own heading. */
export interface Enclosing {
  entry: LogEntry;
  depth: number;
}

/** What stands before the date in `**日期**：3/4`. */
const labelOfDate = /^.*?[:：]\W*(?=\d)/;
/** A dated line with more words than this says more than a heading such as "Decision" over it. */
const longestAside = 12;

/** The entry that a section's heading starts, if it starts one. It has no lines yet. */
export function headingEntry(
  section: Section,
  role: Role,
  enclosing: Enclosing | undefined,
): LogEntry | undefined {
  const { heading } = section;
  if (!heading) return undefined;
  const dating = datingLine(section);
  const { date, time } = dating?.stamp ?? {};
  const blank = { headings: [heading], lines: [] };

  if (enclosing) {
    const day = enclosing.entry;
    const timed = day.date && !day.time && !date ? readTime(heading.words) : undefined;
    if (timed) return { ...blank, date: day.date, time: timed.time, title: timed.rest };
    if (!standsOut(heading, dating, enclosing)) return undefined;
  }
  if (role !== 'entry') return undefined;
  return { ...blank, ...(date && { date, time }), title: titleOf(heading, dating) };
}

/** Whether a dated heading inside an entry starts another. "Test results (2025-01-02)" does not. */
function standsOut(
  heading: DatedLine,
  dating: DatedLine | undefined,
  enclosing: Enclosing,
): boolean {
  const stamp = dating?.stamp;
  if (!stamp?.date) return false;
  if (stamp.place === 'first') return dating === heading || enclosing.depth === 1;
  return stamp.place === 'last' && (stamp.date !== enclosing.entry.date || Boolean(stamp.time));
}

function titleOf(heading: DatedLine, dating: DatedLine | undefined): string {
  if (!dating?.stamp) return heading.words;
  const { date, rest, isLabelled } = dating.stamp;
  if (dating === heading) return date ? rest : heading.words;
  // A date that cannot be settled stays in the title, as written.
  if (!date) return `${dating.words.replace(labelOfDate, '')} ${heading.words}`;
  return !isLabelled && rest.length > longestAside ? rest : heading.words;
}
