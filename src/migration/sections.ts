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

/** A log's sections, with a stamp on each line whose date could be an entry's. */
export function readSections(lines: LogLine[]): Section[] {
  const sections: Section[] = [{ lines: [] }];
  for (const line of lines as DatedLine[]) {
    line.stamp = stampOf(line);
    let parent = sections.at(-1);
    if (line.kind !== 'heading') parent?.lines.push(line);
    else {
      while (parent?.heading && parent.heading.depth >= line.depth) parent = parent.parent;
      sections.push({ heading: line, lines: [], parent });
    }
  }
  const headings = sections.flatMap(({ heading }) => heading ?? []);
  for (const peers of groupBy(headings, ({ depth }) => depth).values()) dropLookAlikes(peers);
  for (const section of sections) dropLookAlikes(section.lines);

  const order = provenOrder((lines as DatedLine[]).flatMap(({ stamp }) => stamp?.written ?? []));
  for (const section of sections) {
    for (const line of [section.heading, ...section.lines]) {
      if (line?.stamp) line.stamp.date = dateOf(line.stamp.written, section, order);
    }
  }
  return sections;
}

function stampOf({ kind, depth, words }: LogLine): Stamp | undefined {
  if (!words || (kind === 'plain' && depth > 3)) return undefined;
  // A table may number its rows.
  const stamp = readStamp(
    kind === 'row' ? words.replace(/^\|(?:\s*\d{1,4}\s*\|)?|\|$/g, '') : words,
  );
  if (!stamp || stamp.place === 'first') return stamp;
  const { start, year, doubtful } = stamp.written;
  const isBracketed = /[[(（【] ?$/.test(words.slice(0, start));
  if (kind === 'heading') return year || (!doubtful && stamp.place === 'last') ? stamp : undefined;
  const isSetOff =
    isBracketed ||
    (kind !== 'plain' && /(?:[-–—|｜]|[^ -~:：于在到至]) +$|\| ?$/.test(words.slice(0, start)));
  return year && (kind === 'row' || (stamp.place === 'last' && isSetOff)) ? stamp : undefined;
}

/** `3.30` is a date only among other dates, and not where the numbers count up as an outline's do. */
function dropLookAlikes(peers: DatedLine[]): void {
  const dated = peers.filter(({ stamp }) => stamp);
  const doubtful = dated.filter(({ stamp }) => stamp?.written.doubtful);
  const pairs = doubtful.flatMap(({ stamp }) =>
    stamp?.written.numbers ? [stamp.written.numbers] : [],
  );
  const isOutline = pairs.every(
    ([major, minor], at) =>
      minor === (pairs[at - 1]?.[0] === major ? (pairs[at - 1]?.[1] ?? 0) + 1 : 1),
  );
  for (const line of doubtful) {
    const isNumbering = isOutline && line.stamp?.written.numbers && /^\W*\d+\./.test(line.words);
    if (dated.length < 2 || isNumbering) line.stamp = undefined;
  }
}

/** A heading above that is nothing but a year, or a year and a month, gives its year to the dates under it. */
function dateOf(
  written: WrittenDate,
  section: Section,
  order: Order | undefined,
): string | undefined {
  for (let above: Section | undefined = section; above && !written.year; above = above.parent) {
    const [, name, year, number] = yearHeading.exec(above.heading?.words ?? '') ?? [];
    if (!year) continue;
    const month = name ? monthNumber(name) : Number(number);
    const dated = { ...written, year: Number(year) };
    if (!month) return settleDate(dated, order);
    return [settleDate(dated, 'month-first'), settleDate(dated, 'day-first')].find(
      (date) => Number(date?.slice(5, 7)) === month,
    );
  }
  return settleDate(written, order);
}
