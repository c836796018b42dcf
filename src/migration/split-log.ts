import { dayTopics, nameOfDay, topicEntry } from './day-topics.js';
import { headingEntry } from './heading-entry.js';
import type { LogEntry } from './log-entry.js';
import { firstFilled, isBlank, readLines, type LogLine } from './log-lines.js';
import { datingLine, rolesIn, type Role } from './roles.js';
import { readSections, type DatedLine, type Section } from './sections.js';
import { isLoggedLine, splitLines } from './split-lines.js';

/** An old log taken apart. Each of its lines is in exactly one place. */
export interface SplitLog {
  entries: LogEntry[];
  knowledge: LogLine[];
  other: LogLine[];
}

/** Where the lines under a heading go. */
interface Destination {
  lines: LogLine[];
  entry?: LogEntry;
}

/** A heading whose reach has not ended. */
interface Scope extends Destination {
  depth: number;
}

const startsWithYear = /^\W*\d{4}/;

export function splitLog(text: string): SplitLog {
  const sections = readSections(readLines(text));
  const roleOf = rolesIn(sections);
  const topics = dayTopics(sections);
  const hasOneDatedHeading = sections.filter(datingLine).length === 1;
  const log: SplitLog = { entries: [], knowledge: [], other: [] };
  const scopes: Scope[] = [];
  const firstInside = new Map<LogEntry, LogEntry>();
  /** The entry that the last section ended in. */
  let previous: LogEntry | undefined;

  /** Where a section goes that starts no entry. */
  function destinationOf(section: Section, outer: Scope | undefined): Destination {
    if (outer?.entry) return outer;
    const role = roleOf(section);
    if (role === 'knowledge') return { lines: log.knowledge };
    if (previous && continues(previous, section, role))
      return { lines: previous.lines, entry: previous };
    // A title that reads like a knowledge heading does not make the whole log knowledge.
    const isUnderTitle = outer?.lines === log.knowledge && outer.depth === 1;
    return outer && !isUnderTitle ? outer : { lines: log.other };
  }

  for (const section of sections) {
    const { heading } = section;
    const depth = heading?.depth ?? 0;
    while (scopes.some((open) => open.depth >= depth)) scopes.pop();
    const outer = scopes.at(-1);
    const enclosing = outer?.entry && { entry: outer.entry, depth: outer.depth };
    const entry =
      headingEntry(section, roleOf(section), enclosing) ??
      (topics.has(section) ? topicEntry(section) : undefined);
    const destination = entry ? { lines: entry.lines, entry } : destinationOf(section, outer);

    if (entry) {
      if (enclosing && enclosing.entry === log.entries.at(-1))
        firstInside.set(enclosing.entry, entry);
      log.entries.push(entry);
    } else if (heading) {
      destination.lines.push(heading);
    }
    if (heading) scopes.push({ ...destination, depth });

    const dating = entry && datingLine(section);
    const spansDays = Boolean(dating?.stamp?.isRange) || (hasOneDatedHeading && isTitle(section));
    const isKnowledge = destination.lines === log.knowledge;
    const { entries, rest, open } = splitLines(
      section.lines,
      (line) => !isKnowledge && line !== dating && startsEntry(line, destination.entry, spansDays),
    );
    // A spread of this many lines could overflow the stack.
    for (const line of rest) destination.lines.push(line);
    for (const started of entries) log.entries.push(started);
    previous = open ?? destination.entry;
  }
  return { ...log, entries: withoutEmptyDays(log.entries, firstInside) };
}

/** A top heading with dated lines under it, such as "Log, begun 2025-01-01". */
function isTitle({ heading, lines }: Section): boolean {
  return heading?.depth === 1 && lines.filter(({ stamp }) => stamp).length > 1;
}

/** Whether a dated line starts an entry. Under the heading of a single day, dates are content. */
function startsEntry(line: DatedLine, within: LogEntry | undefined, spansDays: boolean): boolean {
  if (!within || isLoggedLine(line)) return true;
  const isOneDay = Boolean(within.date) && within.headings.length > 0 && !spansDays;
  return !isOneDay && Boolean(line.stamp?.date);
}

/** A day's heading with nothing under it but entries is no record. The first of them takes it over. */
function withoutEmptyDays(entries: LogEntry[], firstInside: Map<LogEntry, LogEntry>): LogEntry[] {
  const kept: LogEntry[] = [];
  for (const day of entries) {
    const first = firstInside.get(day);
    const isEmptyDay =
      first &&
      first.date === day.date &&
      (!day.title || nameOfDay.test(day.title)) &&
      isBlank(day.lines);
    if (isEmptyDay) first.headings.unshift(...day.headings);
    else kept.push(day);
  }
  return kept;
}

/** Whether an undated section goes on with the entry before it, though it is not nested in it. */
function continues(entry: LogEntry, { heading, lines }: Section, role: Role): boolean {
  if (role === 'part') return true;
  const [first, ...rest] = entry.lines;
  const startsAtPlainLine = entry.headings.length === 0 && first?.kind === 'plain';
  if (!heading || !startsAtPlainLine) return false;
  if (firstFilled(lines)?.stamp || startsWithYear.test(heading.words)) return false;
  const hasParts = rest.some(({ kind, depth }) => kind === 'heading' && depth <= heading.depth);
  const isBareDate = !entry.title && isBlank(rest);
  return heading.depth > 2 || hasParts || isBareDate;
}
