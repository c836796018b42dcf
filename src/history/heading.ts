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

const stamp =
  /^(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)(?: ?日|(?!\d))(?:[ T]?(\d\d?) ?[:：] ?(\d\d)(?:[:：]\d\d(?:\.\d+)?)?(?: ?([ap])m\b)?)?(?: ?[|｜] ?| |$)/i;
/** Each host's part of a heading as people type it: in any case, with a space, a hyphen or neither. */
const hostParts = hostNames.map((name) => ({
  name,
  pattern: new RegExp(`^${name.replaceAll(' ', '[ -]?')} ?[|｜] ?`, 'i'),
}));

/** The words of a heading line, without its hashes or a bold wrapper. */
export function headingText(line: string): string {
  return line
    .replace(/\s+/g, ' ')
    .replace(/^ ?#+ ?| #+ ?$| $/g, '')
    .replace(/^\*\*([^*]+)\*\*$/, '$1');
}

/** The heading of a record's text. */
export function headingIn(record: string): Heading {
  return parseHeading(headingText(record.slice(0, lineEnd(record, 0))));
}

export function parseHeading(text: string): Heading {
  const heading: Heading = { topic: text.replace(/\s+/g, ' ').trim() };
  const parts = stamp.exec(
    heading.topic.replace(/[０-９－／．]/g, (wide) => wide.normalize('NFKC')),
  );
  if (parts) {
    const [whole, year, month, day, hour, minute, half] = parts;
    const date = calendarDate(Number(year), Number(month), Number(day));
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
    if (date && (!hour || (hours < 24 && Number(minute) < 60))) {
      heading.date = date;
      if (minute) heading.time = `${twoDigits(hours)}:${minute}`;
      heading.topic = heading.topic.slice(whole.length);
    }
  }
  const host = hostParts.find(({ pattern }) => pattern.test(heading.topic));
  if (host) {
    heading.host = host.name;
    heading.topic = heading.topic.replace(host.pattern, '');
  }
  return heading;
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
  return normalise(formatHeading(typeof heading === 'string' ? parseHeading(heading) : heading));
}

export function recordId(heading: Heading): string {
  return shortHash(headingKey(heading));
}

/** The topic of a record whose heading would repeat an earlier one's. The first copy is number 2. */
export function numberedTopic(topic: string, copy: number): string {
  return `${topic} (${copy})`;
}

/** The id of the record that a link or a source names. */
export function linkedId(link: string): string {
  return recordId(parseHeading(link));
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
