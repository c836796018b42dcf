import { groupBy } from '../text/group-by.js';
import {
  monthName,
  monthNumber,
  provenOrder,
  settleDate,
  type Order,
  type WrittenDate,
} from './dates.js';
import type { LogLine } from './log-lines.js';
import { readStamp, type Stamp } from './stamps.js';

/** A line that may start an entry. */
export interface DatedLine extends LogLine {
  stamp?: Stamp & {
    /** Nothing, where the date is ambiguous and stays as written. */
    date?: string;
  };
}

/** A heading and the lines up to the next one. The first section has no heading. */
export interface Section {
  heading?: DatedLine;
  lines: DatedLine[];
  parent?: Section;
}

const yearHeading = new RegExp(
  String.raw`^[^\p{L}\p{N}]*(?:(${monthName}),? )?((?:19|20)\d\d) ?(?:年度?|[-/.年] ?(\d\d?) ?月?份?)?[^\p{L}\p{N}]*$`,
  'iu',
);

const rowNumberAndEdges = /^\|(?:\s*\d{1,4}\s*\|)?|\|$/g;
const endsInBracket = /[[(（【] ?$/;
/** A dash, a bar, or Chinese that is no preposition, and then a space. */
const endsInSeparator = /(?:[-–—|｜]|[^ -~:：于在到至]) +$|\| ?$/;
const startsWithNumbering = /^\W*\d+\./;

/** A log's sections, with a stamp on each line whose date could be an entry's. */
export function readSections(lines: DatedLine[]): Section[] {
  for (const line of lines) line.stamp = entryStamp(line);
  const sections = nest(lines);
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  for (const peers of groupBy(headings, ({ depth }) => depth).values()) dropLookAlikes(peers);
  for (const section of sections) dropLookAlikes(section.lines);

  const order = provenOrder(lines.flatMap(({ stamp }) => stamp?.written ?? []));
  for (const section of sections) {
    for (const line of [section.heading, ...section.lines]) {
      if (line?.stamp) line.stamp.date = dateOf(line.stamp.written, section, order);
    }
  }
  return sections;
}

function nest(lines: DatedLine[]): Section[] {
  let current: Section = { lines: [] };
  const sections = [current];
  for (const line of lines) {
    if (line.kind !== 'heading') {
      current.lines.push(line);
      continue;
    }
    let parent: Section | undefined = current;
    while (parent?.heading && parent.heading.depth >= line.depth) parent = parent.parent;
    current = { heading: line, lines: [], parent };
    sections.push(current);
  }
  return sections;
}

/** A line's date, if it stands where an entry's would: first, or else last and set off from the words. */
function entryStamp({ kind, depth, words }: LogLine): Stamp | undefined {
  const isIndentedCode = kind === 'plain' && depth > 3;
  if (!words || isIndentedCode) return undefined;
  const stamp = readStamp(kind === 'row' ? words.replace(rowNumberAndEdges, '') : words);
  if (!stamp || stamp.place === 'first') return stamp;

  const { start, year, doubtful } = stamp.written;
  const isLast = stamp.place === 'last';
  if (kind === 'heading') return year || (isLast && !doubtful) ? stamp : undefined;
  const before = words.slice(0, start);
  const isSetOff = endsInBracket.test(before) || (kind !== 'plain' && endsInSeparator.test(before));
  return year && (kind === 'row' || (isLast && isSetOff)) ? stamp : undefined;
}

/** `3.30` is a date only among other dates, and not where the numbers count up as an outline's do. */
function dropLookAlikes(peers: DatedLine[]): void {
  const dated = peers.filter(({ stamp }) => stamp);
  const doubtful = dated.filter(({ stamp }) => stamp?.written.doubtful);
  const pairs = doubtful.map(({ stamp }) => stamp?.written.numbers);
  const isOutline = countsUp(pairs.filter((pair) => pair !== undefined));
  for (const line of doubtful) {
    const isNumbering =
      isOutline && line.stamp?.written.numbers && startsWithNumbering.test(line.words);
    if (dated.length < 2 || isNumbering) line.stamp = undefined;
  }
}

/** 1.1, 1.2, 2.1 */
function countsUp(pairs: [number, number][]): boolean {
  return pairs.every(([major, minor], index) => {
    const previous = pairs[index - 1];
    return minor === (previous?.[0] === major ? previous[1] + 1 : 1);
  });
}

/** A heading above that is nothing but a year, or a year and a month, gives its year to the dates under it. */
function dateOf(
  written: WrittenDate,
  section: Section,
  order: Order | undefined,
): string | undefined {
  const period = written.year ? undefined : periodOver(section);
  if (!period) return settleDate(written, order);
  const withYear = { ...written, year: period.year };
  if (!period.month) return settleDate(withYear, order);
  const readings = [settleDate(withYear, 'month-first'), settleDate(withYear, 'day-first')];
  return readings.find((date) => Number(date?.slice(5, 7)) === period.month);
}

function periodOver(section: Section | undefined): { year: number; month: number } | undefined {
  if (!section?.heading) return undefined;
  const [, name, year, number] = yearHeading.exec(section.heading.words) ?? [];
  if (!year) return periodOver(section.parent);
  return { year: Number(year), month: name ? monthNumber(name) : Number(number) };
}
