/** A stretch of days, as numbers such as 20260308. Without a year, as 308, it comes round every year. */
export interface Period {
  from: number;
  to: number;
}

/** A way to write a date, and what a match of it means. */
export type DateRule = [pattern: RegExp, read: (match: string[]) => Period | undefined];

export const dayMs = 86_400_000;

export function isYearly({ from }: Period): boolean {
  return from < 10_000;
}

/** Midnight UTC of a day. Months and days beyond the calendar's roll over. */
export function timeOf(day: number): number {
  return Date.UTC(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, day % 100);
}

export function dayAt(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 10_000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
}

/** How many days after a period a day lies: 0 within it, negative before it. */
export function daysAfter(period: Period, day: number): number {
  const year = isYearly(period) ? day - (day % 10_000) : 0;
  const nearest = Math.min(Math.max(day, year + period.from), year + period.to);
  return (timeOf(day) - timeOf(nearest)) / dayMs;
}

const englishNumbers = 'a one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);

/** A small number in digits, Chinese or English. */
export function smallNumber(text = ''): number {
  if (/^\d/.test(text)) return Number(text);
  if (/^[a-z]/i.test(text)) return Math.max(1, englishNumbers.indexOf(text.toLowerCase()));
  const [units = '', tens] = text.replace('两', '二').split('十').reverse();
  const digit = (character: string): number => '一二三四五六七八九'.indexOf(character) + 1;
  return (tens === undefined ? 0 : 10 * digit(tens)) + (units ? digit(units) : 0);
}
