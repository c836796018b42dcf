import { formerTitleLabel } from '../history/format.js';
import { formatHeading, parseHeading } from '../history/heading.js';
import { readLines, writeBody, type LogLine } from './log-lines.js';
import type { LogEntry } from './log-entry.js';
import { topicOf } from './topic.js';

const closingRules = /(?:\s*\n[-*_ ]{3,})*$/;
const separators = /(?:\s*[|｜：]|:(?!\d)|\s+[-–—](?=\s)|\s)+/g;

/** An entry as a record: a heading in the standard form, then its lines as they were. */
export function writeEntry(entry: LogEntry): string {
  const { date, time, headings, lines } = entry;
  const heading = formatHeading(parseHeading(formatHeading({ date, time, topic: topicOf(entry) })));
  const body = writeBody(headings.length === 0 ? outdented(lines) : lines);
  const former = headings.filter(({ words }) => !spelling(heading).includes(spelling(words)));
  // The old headings go last, because a listing shows the first lines. A closing rule stays below them.
  const rule = closingRules.exec(body.slice(-40))?.[0] ?? '';
  const kept = former.map(({ words }) => `- ${formerTitleLabel}${words}`).join('\n');
  const parts = kept ? [body.slice(0, body.length - rule.length), kept, rule.trim()] : [body];
  return [`### ${heading}`, ...parts].filter(Boolean).join('\n\n');
}

/** An item of a nested list would be code at the top level. */
function outdented(lines: LogLine[]): LogLine[] {
  const indent = /^\s*/.exec(lines[0]?.text ?? '')?.[0];
  if (!indent) return lines;
  const shifted = writeBody(lines)
    .split('\n')
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  return readLines(shifted.join('\n'));
}

/** A heading's words, whatever separates them. */
function spelling(words: string): string {
  return words.replace(separators, ' ').trim();
}
