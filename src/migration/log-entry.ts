import type { LogLine } from './log-lines.js';
import type { DatedLine } from './sections.js';

/** A stretch of an old log that becomes one record. */
export interface LogEntry {
  date?: string;
  time?: string;
  /** What it calls itself, without its date. It may be nothing, or a whole paragraph. */
  title: string;
  /** The headings that the record's own heading replaces. An entry that starts at a line has none. */
  headings: LogLine[];
  lines: DatedLine[];
}
