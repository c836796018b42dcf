import type { LogLine } from './log-lines.js';
import type { DatedLine } from './sections.js';
import type { LogEntry } from './split-log.js';

/** Shares out a section's lines among the entries that start in it and `rest`. Returns the entry still open at its end. */
export function splitLines(
  lines: DatedLine[],
  rest: LogLine[],
  startsEntry: (line: DatedLine) => boolean,
  entries: LogEntry[],
): LogEntry | undefined {
  const lastStart = lines.findLastIndex((line) => line.stamp && startsEntry(line));
  let open: LogEntry | undefined;
  for (const [index, line] of lines.entries()) {
    const first = open?.lines[0];
    const isNested = first !== undefined && line.depth > first.depth + 1;
    if (line.stamp && startsEntry(line) && !isNested) {
      const { date, time, rest: title } = line.stamp;
      entries.push(
        (open = { date, time, title: date ? title : line.words, headings: [], lines: [] }),
      );
    } else if (
      first &&
      first.kind !== 'plain' &&
      open?.title &&
      !isNested &&
      line.kind !== 'blank'
    ) {
      // The next item of the list is not this one's, nor is the text after the list.
      const isAfterList = index > lastStart && lines[index - 1]?.kind === 'blank';
      if (line.kind === first.kind || isAfterList) open = undefined;
    }
    (open?.lines ?? rest).push(line);
  }
  return open;
}

/** `[2025-08-16 20:09:37] - …`, which agents append wherever the file happens to end. */
export function isLoggedLine({ kind, words, stamp }: DatedLine): boolean {
  return kind === 'plain' && Boolean(stamp?.date) && /^\[[^\]]+\] ?[-–—] /.test(words);
}
