import { findDate, type WrittenDate } from './dates.js';

/** The date in a line, with the clock time that follows it and the words around them. */
export interface Stamp {
  written: WrittenDate;
  time?: string;
  place: 'first' | 'last' | 'middle';
  /** After a word such as `日期：`. */
  isLabelled: boolean;
  /** It opens a span of days. */
  isRange: boolean;
  /** The line's other words. */
  rest: string;
}

const weekday = String.raw`(?:(?:周|週|星期|礼拜)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b)`;
const clock = String.raw`(?<period>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<hour>\d\d?)(?::(?<minute>\d\d)(?::\d\d(?:[.,]\d+)?)?|[点时](?<minutes>\d\d?)分)(?![\d:])(?: ?(?<half>[ap])\.?m\b\.?)?`;
const zone = String.raw`(?<zone>Z\b| ?\(?(?:UTC|GMT)(?: ?[+-]\d\d?(?::?\d\d)?)?\)?|(?<=:\d\d:\d\d[.\d]*)-\d\d:?\d\d| -\d{4}\b| ?\+\d\d:?\d\d| \(?(?:[ECMP][SD]?T|CES?T|[BIJK]ST)\b\)?)?`;
const timeAfterDate = new RegExp(
  String.raw`^(?:[ ,(]*${weekday}\)?)?(?:T|[ ,_|@·([\]*-]{0,5}(?:at )?)${clock}${zone}`,
  'i',
);
const timeFirst = new RegExp(String.raw`^[^\p{L}\p{N}]*${clock}${zone}`, 'iu');
const dateLabel =
  /^[^\p{L}\p{N}]*(?:(?:记录|会话|对话|工作)?(?:日期|时间)|date(?: ?[/&] ?time)?|time(?:stamp)?|when)[*_ ]*:/iu;
const asides = new RegExp(String.raw`^\[[ x]\]|${weekday}|\]\([^)]*\)`, 'gi');
/** A date that says how fresh something is, or when it is due, is not the date of an entry. */
const notOfAnEntry =
  /(?:最[后近]更新|上次更新|更新[于至]|更新(?:时间|日期)|创建[于时日]|截[至止]|到期|预计|\b(?:updated|modified|created|as of|since|due|deadline|until)\b)[^\d]{0,8}$/i;

export function readStamp(words: string): Stamp | undefined {
  const text = narrow(words);
  const written = findDate(text);
  if (!written) return undefined;
  const before = text.slice(0, written.start);
  if (
    notOfAnEntry.test(before) ||
    /^ ?(?:起|至今|[之以]?前(?![端台后往]))/.test(text.slice(written.end))
  )
    return undefined;

  const timed = timeAfterDate.exec(text.slice(written.end));
  const time = timeOf(timed);
  // A time that cannot be used stays among the words.
  const end = written.end + (time ? (timed?.[0].length ?? 0) : 0);
  const after = text.slice(end);
  const label = dateLabel.exec(before)?.[0] ?? '';
  const place = saysNothing(before.slice(label.length))
    ? 'first'
    : saysNothing(after)
      ? 'last'
      : 'middle';
  const span = /^ ?(?:[-~–—至到]+|to) ?(?=\d)/.exec(after)?.[0];
  const isRange =
    span !== undefined && (time !== undefined || findDate(after.slice(span.length))?.start === 0);
  // "Week of" says nothing without its date.
  const rest =
    isRange || /\b(?:of|from|on) $/i.test(before)
      ? words
      : without(words, place === 'first' && label ? 0 : written.start, end);
  return {
    written,
    time,
    place,
    isLabelled: Boolean(label) && place === 'first',
    isRange: isRange && !time,
    rest,
  };
}

/** The clock time that a heading starts with, and its other words. */
export function readTime(words: string): { time: string; rest: string } | undefined {
  const match = timeFirst.exec(narrow(words));
  const time = timeOf(match);
  if (!match || !time) return undefined;
  const isSpan = /^ ?[-~–—] ?\d\d?[:：]/.test(words.slice(match[0].length));
  return {
    time,
    rest: isSpan ? words : without(words, match[0].search(/[\p{L}\p{N}]/u), match[0].length),
  };
}

/** A heading's time is Shanghai's, so one that names another zone gives none. */
function timeOf(match: RegExpExecArray | null): string | undefined {
  const { period = '', hour, minute, minutes, half, zone } = match?.groups ?? {};
  if (!hour || (zone && !/\+0?8(?::?00)?\)?$|CST/.test(zone))) return undefined;
  let hours = Number(hour);
  // 晚上 12:30 and 晚上 1:00 may be this day's or the next one's.
  if (period === '晚上' && (hours < 5 || hours === 12)) return undefined;
  if (half?.toLowerCase() === 'p' || /下午|晚/.test(period) || (period === '中午' && hours < 3))
    hours += hours < 12 ? 12 : 0;
  else if (hours === 12 && (half || period === '凌晨')) hours = 0;
  const sixtieths = minute ?? minutes?.padStart(2, '0');
  return hours < 24 && Number(sixtieths) < 60
    ? `${String(hours).padStart(2, '0')}:${sixtieths}`
    : undefined;
}

/** Takes a stretch out of a line, with the brackets and separators that only it needed. */
function without(words: string, start: number, end: number): string {
  let [before, after] = [words.slice(0, start).trimEnd(), words.slice(end).trimStart()];
  const opens = (text: string): number =>
    (text.match(/[[(（【]/g)?.length ?? 0) - (text.match(/[\])）】]/g)?.length ?? 0);
  const taken = words.slice(start, end);
  if (opens(taken) > 0) after = after.replace(/^[\])）】]/, '');
  if (opens(taken) < 0) before = before.replace(/[[(（【]$/, '');
  if (taken.split('**').length === 2)
    [before, after] = before.endsWith('**')
      ? [before.slice(0, -2), after]
      : [before, after.replace('**', '')];
  while (/[[(（【「<*_`]$/.test(before) && /^[:：]?[\])）】」>*_`]/.test(after)) {
    [before, after] = [before.slice(0, -1).trimEnd(), after.replace(/^[:：]?./, '').trimStart()];
  }
  before = saysNothing(before)
    ? before.replace(/^\[[ xX]\]|[^[(（【*]/gu, '')
    : before.replace(/[\s|｜:：,，·@–—-]+$/, '');
  after = after.replace(/^(?:[\s|｜:：,，、·–—]|[.-]+(?![\w.-]))+/, '');
  return (
    before +
    (/[[(（【*]$/.test(before) || /^[\])）】]/.test(after) ? '' : ' ') +
    after
  ).trim();
}

function saysNothing(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text.replace(asides, ''));
}

/** Full-width digits and punctuation as ASCII, at the same offsets. */
function narrow(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000\xa0]/g, (wide) => wide.normalize('NFKC'));
}
