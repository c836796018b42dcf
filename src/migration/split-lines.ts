import type { LogEntry } from './log-entry.js';
import type { LogLine } from './log-lines.js';
import type { DatedLine } from './sections.js';

export interface SplitLines {
  /** The entries that start at a dated line. */
  entries: LogEntry[];
  /** The lines that belong to none of them. */
  rest: LogLine[];
  /** The entry that the last line belongs to. */
  open?: LogEntry;
}

const bracketThenDash = /^\[[^\]]+\] ?[-–—] /;

/** Shares out a section's lines among the entries that start in it. */
export function splitLines(
  lines: DatedLine[],
  startsEntry: (line: DatedLine) => boolean,
): SplitLines {
  const lastStart = lines.findLastIndex((line) => line.stamp && startsEntry(line));
  const entries: LogEntry[] = [];
  const rest: LogLine[] = [];
  let open: LogEntry | undefined;
  for (const [index, line] of lines.entries()) {
    const opener = open?.lines[0];
    const isNested = opener !== undefined && line.depth > opener.depth + 1;
    if (line.stamp && startsEntry(line) && !isNested) {
      const { date, time } = line.stamp;
      open = { date, time, title: date ? line.stamp.rest : line.words, headings: [], lines: [] };
      entries.push(open);
    } else if (open?.title && opener?.kind !== 'plain' && !isNested && line.kind !== 'blank') {
      // An entry that is an item of a list ends at the next item, and at the text after the list.
      const isAfterList = index > lastStart && lines[index - 1]?.kind === 'blank';
      if (line.kind === opener?.kind || isAfterList) open = undefined;
    }
    (open?.lines ?? rest).push(line);
  }
  return { entries, rest, open };
}

/** `[2025-08-16 20:09:37] - …`, which agents append wherever the file happens to end. */
export function isLoggedLine({ kind, words, stamp }: DatedLine): boolean {
  return kind === 'plain' && Boolean(stamp?.date) && bracketThenDash.test(words);
}
