import type { LogEntry } from './log-entry.js';

/**
 * Entries that only their place puts in order, such as those of one day, are turned round if the log
 * grows downwards. Timed ones stay: the history keeps those of one minute in the order written.
 */
export function withLatestFirst(entries: LogEntry[]): LogEntry[] {
  if (!growsDownwards(entries)) return entries;
  const untimed = entries.filter(({ time }) => !time);
  return entries.map((entry) => (entry.time ? entry : (untimed.pop() as LogEntry)));
}

/** The dates tell or, where they are all the same, numbers such as those of "Step 1" and "Step 2". */
function growsDownwards(entries: LogEntry[]): boolean {
  const dates = entries.flatMap(({ date }) => (date ? Date.parse(date) : []));
  const numbers = entries.flatMap(({ title }) => /\d+/.exec(title)?.map(Number) ?? []);
  return (trendOf(dates) || trendOf(numbers)) > 0;
}

/** How many more steps go up than down. */
function trendOf(values: number[]): number {
  return values
    .slice(1)
    .reduce((trend, value, index) => trend + Math.sign(value - (values[index] as number)), 0);
}
