import { calendarDate } from '../history/heading.js';

/** Something in a line that reads as a date. */
export interface WrittenDate {
  start: number;
  end: number;
  year?: number;
  /** As written: the month first, unless `eitherOrder`. A date with a two-digit year has none. */
  numbers?: [number, number];
  eitherOrder?: boolean;
  /** It could as well be a version, a section's number or a fraction. */
  doubtful?: boolean;
}

export type Order = 'month-first' | 'day-first';

const months = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
export const monthName = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?`;
const year = String.raw`((?:19|20)\d\d)`;
const part = String.raw`(\d\d?)`;
const day = String.raw`(\d\d?)(?:st|nd|rd|th)?`;

type Reading = Omit<WrittenDate, 'start' | 'end'>;
type ReadNumbers = (a: number, b: number, c: number) => Reading;

// Part of a longer number, a version, a file's name or a URL is no date.
const notAfterWord = String.raw`(?<![a-z\d/]|\d[.:-])`;
const notBeforeWord = String.raw`(?:(?<=[日号])|(?![\d%]|[./]\w|(?!T\d)[a-z]))`;

function form(pattern: string, read: ReadNumbers): { pattern: RegExp; read: ReadNumbers } {
  return { pattern: new RegExp(`${notAfterWord}(?:${pattern})${notBeforeWord}`, 'i'), read };
}

const yearFirst: ReadNumbers = (y, m, d) => ({ year: y, numbers: [m, d] });

/** Those with a year come first. A month's name is read as its number. */
const forms = [
  // 2025-03-04, 2025年3月4日
  form(`${year} ?[-/.年_] ?${part} ?[-/.月_] ?${part}(?: ?[日号])?`, yearFirst),
  // 20250304
  form(String.raw`${year}(0\d|1[0-2])([0-3]\d)`, yearFirst),
  // 3/4/2025
  form(`${part}[-/.]${part}[-/.]${year}`, (a, b, y) => ({
    year: y,
    numbers: [a, b],
    eitherOrder: true,
  })),
  // March 4th, 2025
  form(`(${monthName}) ?${day},? ${year}`, (m, d, y) => yearFirst(y, m, d)),
  // 4 Mar 2025
  form(`${day}[ -](?:of )?(${monthName}),?[ -]${year}`, (d, m, y) => yearFirst(y, m, d)),
  // 25年3月4日
  form(String.raw`\d\d ?年 ?\d\d? ?月 ?\d\d? ?[日号]?`, () => ({})),
  // 3月4日, March 4, 4 March
  form(`${part} ?月 ?${part} ?[日号]`, (m, d) => ({ numbers: [m, d] })),
  form(`(${monthName}) ${day}`, (m, d) => ({ numbers: [m, d] })),
  form(`${day} (${monthName})`, (d, m) => ({ numbers: [m, d] })),
  // 25.3.4, 3/4/25
  form(String.raw`\d\d[-/.]\d\d?[-/.]\d\d?|\d/\d\d?/\d\d`, () => ({ doubtful: true })),
  // 3.4
  form(`${part}[-/.]${part}`, (a, b) => ({ numbers: [a, b], eitherOrder: true, doubtful: true })),
];

/** Any day of the calendar exists in it, so it can stand in for a missing year. */
const leapYear = 2000;

export function findDate(text: string): WrittenDate | undefined {
  if (!/\d/.test(text)) return undefined;
  for (const { pattern, read } of forms) {
    const match = pattern.exec(text);
    if (!match) continue;
    const [a = 0, b = 0, c = 0] = match
      .slice(1)
      .map((number) => Number(number) || monthNumber(number));
    const date: WrittenDate = {
      ...read(a, b, c),
      start: match.index,
      end: match.index + match[0].length,
    };
    if (!date.numbers || readings({ year: leapYear, ...date }).length > 0) return date;
  }
  return undefined;
}

export function monthNumber(name: string): number {
  return months.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

/** The order that a log's dates prove, as `2/27/2025` does, unless others prove the opposite. */
export function provenOrder(dates: WrittenDate[]): Order | undefined {
  const open = dates.filter(({ eitherOrder }) => eitherOrder);
  const sure = open.filter(({ doubtful }) => !doubtful);
  const orders = new Set((sure.length > 0 ? sure : open).flatMap(onlyOrder));
  return orders.size === 1 ? [...orders][0] : undefined;
}

function onlyOrder({ numbers }: WrittenDate): Order[] {
  if (!numbers) return [];
  const [first, second] = numbers;
  if (first > 12) return ['day-first'];
  return second > 12 ? ['month-first'] : [];
}

/** `2026-03-08`, or nothing if the date can be read in two ways or has no year. */
export function settleDate(date: WrittenDate, order: Order | undefined): string | undefined {
  const [first, second] = readings(date);
  if (!second || first === second) return first;
  return order && (order === 'month-first' ? first : second);
}

function readings({ year, numbers, eitherOrder }: WrittenDate): string[] {
  if (!year || !numbers) return [];
  const [a, b] = numbers;
  return [calendarDate(year, a, b), eitherOrder ? calendarDate(year, b, a) : undefined].filter(
    (date) => date !== undefined,
  );
}
