import { readLines, type LogLine } from './log-lines.js';
import { datingLine, rolesIn, type Role } from './roles.js';
import { readSections, type DatedLine, type Section } from './sections.js';
import { isLoggedLine, splitLines } from './split-lines.js';
import { readTime } from './stamps.js';

export interface LogEntry {
  date?: string;
  time?: string;
  /** What it calls itself, without its date. It may be nothing, or a whole paragraph. */
  title: string;
  /** The headings that it stood under and that its own replaces. An entry that starts at a line has none. */
  headings: LogLine[];
  lines: DatedLine[];
}

/** An old log taken apart. Each of its lines is in exactly one place. */
export interface SplitLog {
  entries: LogEntry[];
  knowledge: LogLine[];
  other: LogLine[];
}

/** A heading whose reach has not ended, and where the lines under it go. */
interface Scope {
  depth: number;
  lines: LogLine[];
  entry?: LogEntry;
}

export function splitLog(text: string): SplitLog {
  const sections = readSections(readLines(text));
  const roleOf = rolesIn(sections);
  const isOnlyDatedHeading = sections.filter(datingLine).length === 1;
  const log: SplitLog = { entries: [], knowledge: [], other: [] };
  const scopes: Scope[] = [];
  const firstInside = new Map<LogEntry, LogEntry>();
  /** The entry that the last section ended in. */
  let last: LogEntry | undefined;

  for (const section of sections) {
    const { heading } = section;
    const role = roleOf(section);
    while (heading && (scopes.at(-1)?.depth ?? 0) >= heading.depth) scopes.pop();
    const outer = scopes.at(-1);
    const entry = entryAt(section, role, outer);
    let scope: Scope = {
      depth: heading?.depth ?? 0,
      lines: outer?.lines ?? log.other,
      entry: outer?.entry,
    };
    if (entry) {
      if (outer?.entry && outer.entry === log.entries.at(-1)) firstInside.set(outer.entry, entry);
      log.entries.push(entry);
      scope = { ...scope, lines: entry.lines, entry };
    } else if (role === 'knowledge' && !outer?.entry) scope.lines = log.knowledge;
    else if (last && !outer?.entry && continues(last, section, role))
      scope = { ...scope, lines: last.lines, entry: last };
    else if (outer?.lines === log.knowledge && outer.depth === 1) scope.lines = log.other;
    if (heading && !entry) scope.lines.push(heading);
    if (heading) scopes.push(scope);

    // Dates inside an entry are its content, unless its heading spans days or is the log's title.
    const dating = entry && datingLine(section);
    const isTitle =
      isOnlyDatedHeading &&
      heading?.depth === 1 &&
      section.lines.filter(({ stamp }) => stamp).length > 1;
    const isOpen =
      !scope.entry?.date ||
      scope.entry.headings.length === 0 ||
      isTitle ||
      Boolean(dating?.stamp?.isRange);
    const startsEntry = (line: DatedLine): boolean =>
      scope.lines !== log.knowledge &&
      line !== dating &&
      ((isOpen && (!scope.entry || Boolean(line.stamp?.date))) || isLoggedLine(line));
    last = splitLines(section.lines, scope.lines, startsEntry, log.entries) ?? scope.entry;
  }
  return {
    ...log,
    entries: log.entries.filter((entry) => !givesWay(entry, firstInside.get(entry))),
  };
}

/** A day's heading with nothing under it but its entries lives on in the first of them. */
function givesWay(day: LogEntry, first: LogEntry | undefined): boolean {
  if (!first || day.title || !isBlank(day.lines) || first.date !== day.date) return false;
  first.headings.unshift(...day.headings);
  return true;
}

function entryAt(section: Section, role: Role, outer: Scope | undefined): LogEntry | undefined {
  const { heading } = section;
  if (!heading) return undefined;
  const own = { headings: [heading], lines: [] };
  const dating = datingLine(section);
  const { date, time, rest = '', place } = dating?.stamp ?? {};
  if (outer?.entry) {
    const day = outer.entry.date;
    const timed = day && !outer.entry.time && !date ? readTime(heading.words) : undefined;
    if (timed) return { ...own, date: day, time: timed.time, title: timed.rest };
    const standsOut =
      place === 'first'
        ? dating === heading || outer.depth === 1
        : place === 'last' && (date !== day || time);
    if (!date || !standsOut) return undefined;
  }
  if (role !== 'entry') return undefined;
  if (!date)
    return {
      ...own,
      title:
        dating === heading || !dating
          ? heading.words
          : `${dating.words.replace(/^.*?[:：]\W*(?=\d)/, '')} ${heading.words}`,
    };
  return {
    ...own,
    date,
    time,
    title:
      dating === heading || (rest && !dating?.stamp?.isLabelled && rest.length > 12)
        ? rest
        : heading.words,
  };
}

/** Whether a section without a date goes on with the entry before it, though its heading is not below that entry's. */
function continues(entry: LogEntry, { heading, lines }: Section, role: Role): boolean {
  if (role === 'part') return true;
  const [first, ...rest] = entry.lines;
  if (!heading || entry.headings.length > 0 || first?.kind !== 'plain') return false;
  if (lines.find(({ kind }) => kind !== 'blank')?.stamp || /^\W*\d{4}/.test(heading.words))
    return false;
  const hasParts = rest.some(({ kind, depth }) => kind === 'heading' && depth <= heading.depth);
  return heading.depth > 2 || hasParts || (!entry.title && isBlank(rest));
}

function isBlank(lines: LogLine[]): boolean {
  return lines.every(({ kind }) => kind === 'blank');
}
