import { findDate, type WrittenDate } from './dates.js';
import { hasNoWords, weekday, without } from './other-words.js';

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

const clock = String.raw`(?<period>凌晨|早上|上午|中午|下午|傍晚|晚上)? ?(?<hour>\d\d?)(?::(?<minute>\d\d)(?::\d\d(?:[.,]\d+)?)?|[点时](?<minutes>\d\d?)分)(?![\d:])(?: ?(?<half>[ap])\.?m\b\.?)?`;
const zone = String.raw`(?<zone>Z\b| ?\(?(?:UTC|GMT)(?: ?[+-]\d\d?(?::?\d\d)?)?\)?|(?<=:\d\d:\d\d[.\d]*)-\d\d:?\d\d| -\d{4}\b| ?\+\d\d:?\d\d| \(?(?:[ECMP][SD]?T|CES?T|[BIJK]ST)\b\)?)?`;
const timeAfterDate = new RegExp(
  String.raw`^(?:[ ,(]*${weekday}\)?)?(?:T|[ ,_|@·([\]*-]{0,5}(?:at )?)${clock}${zone}`,
  'i',
);
const timeFirst = new RegExp(String.raw`^[^\p{L}\p{N}]*${clock}${zone}`, 'iu');
const dateLabel =
  /^[^\p{L}\p{N}]*(?:(?:记录|会话|对话|工作)?(?:日期|时间)|date(?: ?[/&] ?time)?|time(?:stamp)?|when)[*_ ]*:/iu;
/** A date that says how fresh something is, or when it is due, is not the date of an entry. */
const notOfAnEntry =
  /(?:最[后近]更新|上次更新|更新[于至]|更新(?:时间|日期)|创建[于时日]|截[至止]|到期|预计|\b(?:updated|modified|created|as of|since|due|deadline|until)\b)[^\d]{0,8}$/i;

/** "From … on", "before …". 前端 and 前台 only start with the same character. */
const limitAfterDate = /^ ?(?:起|至今|[之以]?前(?![端台后往]))/;
const rangeSign = /^ ?(?:[-~–—至到]+|to) ?(?=\d)/;
const untilClockTime = /^ ?[-~–—] ?\d\d?[:：]/;
/** "Week of" says nothing without its date. */
const endsInPreposition = /\b(?:of|from|on) $/i;
const shanghaiZone = /\+0?8(?::?00)?\)?$|CST/;
const letterOrDigit = /[\p{L}\p{N}]/u;
const fullWidth = /[\uff01-\uff5e\u3000\xa0]/g;

export function readStamp(words: string): Stamp | undefined {
  const text = narrow(words);
  const written = findDate(text);
  if (!written) return undefined;
  const before = text.slice(0, written.start);
  const afterDate = text.slice(written.end);
  if (notOfAnEntry.test(before) || limitAfterDate.test(afterDate)) return undefined;

  const timed = timeAfterDate.exec(afterDate);
  const time = timeOf(timed);
  // A time that cannot be used stays among the words.
  const end = written.end + (timed && time ? timed[0].length : 0);
  const after = text.slice(end);
  const label = dateLabel.exec(before)?.[0] ?? '';
  const place = placeBetween(before.slice(label.length), after);
  const isLabelled = Boolean(label) && place === 'first';

  const sign = rangeSign.exec(after)?.[0];
  const opensRange =
    sign !== undefined && (time !== undefined || findDate(after.slice(sign.length))?.start === 0);
  const keepsDate = opensRange || endsInPreposition.test(before);
  const rest = keepsDate ? words : without(words, isLabelled ? 0 : written.start, end);
  return { written, time, place, isLabelled, isRange: opensRange && !time, rest };
}

/** The clock time that a heading starts with, and its other words. */
export function readTime(words: string): { time: string; rest: string } | undefined {
  const match = timeFirst.exec(narrow(words));
  const time = timeOf(match);
  if (!match || !time) return undefined;
  const [taken] = match;
  if (untilClockTime.test(words.slice(taken.length))) return { time, rest: words };
  return { time, rest: without(words, taken.search(letterOrDigit), taken.length) };
}

function placeBetween(before: string, after: string): Stamp['place'] {
  if (hasNoWords(before)) return 'first';
  return hasNoWords(after) ? 'last' : 'middle';
}

/** A heading's time is Shanghai's, so one that names another zone gives none. */
function timeOf(match: RegExpExecArray | null): string | undefined {
  const { period, hour, minute, minutes, half, zone } = match?.groups ?? {};
  if (!hour || (zone && !shanghaiZone.test(zone))) return undefined;
  const hours = hourOfDay(Number(hour), period ?? half?.toLowerCase());
  const sixtieths = minute ?? minutes?.padStart(2, '0');
  if (hours === undefined || hours >= 24 || Number(sixtieths) >= 60) return undefined;
  return `${String(hours).padStart(2, '0')}:${sixtieths}`;
}

/** `period` is a Chinese part of the day, or the `a` or `p` of a.m. and p.m. */
function hourOfDay(hour: number, period: string | undefined): number | undefined {
  const afternoonHour = hour < 12 ? hour + 12 : hour;
  switch (period) {
    case '晚上':
      // 晚上 12:30 and 晚上 1:00 may be this day's or the next one's.
      return hour < 5 || hour === 12 ? undefined : afternoonHour;
    case 'p':
    case '下午':
    case '傍晚':
      return afternoonHour;
    case '中午':
      return hour < 3 ? afternoonHour : hour;
    case 'a':
    case '凌晨':
      return hour === 12 ? 0 : hour;
    default:
      return hour;
  }
}

/** Full-width digits and punctuation as ASCII, at the same offsets. */
function narrow(text: string): string {
  return text.replace(fullWidth, (wide) => wide.normalize('NFKC'));
}
