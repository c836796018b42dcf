import { normalise } from '../text/normalise.js';
import { shortHash } from '../text/short-hash.js';
import { lineEnd } from './fences.js';
import { hostNames, marks, type HostName } from './format.js';

/** A record's address: `[date[ time]｜][host｜]topic`. Parts that an old record lacks are never invented. */
export interface Heading {
  /** `2026-03-08` */
  date?: string;
  /** `14:05`, in Shanghai. */
  time?: string;
  host?: HostName;
  /** Inline Markdown. */
  topic: string;
}

/** `2026-03-08`, `2026/3/8`, `2026.3.8` or `2026年3月8日`. */
const datePart = String.raw`(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?: ?日|(?!\d))`;
/** `14:05`, `14:05:30` or `2:05 pm`. */
const timePart = String.raw`[ T]?(\d\d?) ?[:：] ?(\d\d)(?:[:：]\d\d(?:\.\d+)?)?(?: ?([ap])m\b)?`;
const separator = ' ?[|｜] ?';
const stampPart = new RegExp(`^${datePart}(?:${timePart})?(?:${separator}| |$)`, 'i');
const wideDigitOrMark = /[０-９－／．]/g;
const hashes = /^ ?#+ ?| #+ ?$| $/g;
const boldWrapper = /^\*\*([^*]+)\*\*$/;

/** Each host's part of a heading as people type it: in any case, with a space, a hyphen or neither. */
const hostParts = hostNames.map((name) => ({
  name,
  pattern: new RegExp(`^${name.replaceAll(' ', '[ -]?')}${separator}`, 'i'),
}));

/** The words of a heading line, without its hashes or a bold wrapper. */
export function headingText(line: string): string {
  return line.replace(/\s+/g, ' ').replace(hashes, '').replace(boldWrapper, '$1');
}

/** The heading of a record's text. */
export function headingIn(record: string): Heading {
  return parseHeading(headingText(record.slice(0, lineEnd(record, 0))));
}

export function parseHeading(text: string): Heading {
  const heading = splitStamp(text.replace(/\s+/g, ' ').trim());
  const host = hostParts.find(({ pattern }) => pattern.test(heading.topic));
  if (host) {
    heading.host = host.name;
    heading.topic = heading.topic.replace(host.pattern, '');
  }
  return heading;
}

/** Takes the date and time off the front of a heading's words, if the calendar and the clock have them. */
function splitStamp(words: string): Heading {
  const parts = stampPart.exec(words.replace(wideDigitOrMark, (wide) => wide.normalize('NFKC')));
  if (!parts) return { topic: words };
  const [whole, year, month, day, hour, minute, half] = parts;
  const date = calendarDate(Number(year), Number(month), Number(day));
  if (!date) return { topic: words };
  const topic = words.slice(whole.length);
  if (!minute) return { topic, date };
  const time = clockTime(Number(hour), Number(minute), half?.toLowerCase());
  return time ? { topic, date, time } : { topic: words };
}

/** `14:05`, or nothing if no clock shows it. `half` is the `a` of am or the `p` of pm. */
function clockTime(hour: number, minute: number, half: string | undefined): string | undefined {
  let hours = half ? hour % 12 : hour;
  if (half === 'p') hours += 12;
  return hours < 24 && minute < 60 ? `${twoDigits(hours)}:${twoDigits(minute)}` : undefined;
}

export function formatHeading(heading: Heading): string {
  return [stampOf(heading), heading.host, heading.topic].filter(Boolean).join(marks.heading);
}

/** Sorts as records stand, from the bottom up: undated, then date-only, then that day's timed ones. */
export function stampOf({ date, time }: Heading): string {
  return date && time ? `${date} ${time}` : (date ?? '');
}

/**
 * What a link and the heading that it names have in common, however each is spelled. Compare and
 * look up headings by this: two different ones can share an id.
 */
export function headingKey(heading: Heading | string): string {
  const parts = typeof heading === 'string' ? parseHeading(heading) : heading;
  return withoutClosingMarks(normalise(formatHeading(parts)));
}

/** Formatters such as markdownlint take these off a heading, and leave them in its links. */
export function withoutClosingMarks(normalised: string): string {
  return normalised.replace(/[.,;:!。 ]{1,9}$/, '');
}

export function recordId(heading: Heading): string {
  return shortHash(headingKey(heading));
}

/** The topic of a record whose heading would repeat an earlier one's. The first copy is number 2. */
export function numberedTopic(topic: string, copy: number): string {
  return `${topic} (${copy})`;
}

/** `2026-03-08`, or nothing if the calendar has no such day. */
export function calendarDate(year: number, month: number, day: number): string | undefined {
  const exists =
    month >= 1 &&
    month <= 12 &&
    day >= 1 &&
    Date.UTC(year, month - 1, day) < Date.UTC(year, month, 1);
  return exists ? `${year}-${twoDigits(month)}-${twoDigits(day)}` : undefined;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}

/** For sorting stamps newest first. */
export function newerFirst(stamp: string, other: string): number {
  if (stamp === other) return 0;
  return stamp > other ? -1 : 1;
}
