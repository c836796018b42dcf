import { dayAt, dayMs, smallNumber, timeOf, type DateRule, type Period } from './period.js';

type Unit = 'day' | 'week' | 'month' | 'year';

const weekdays = 'mon tue wed thu fri sat sun'.split(' ');
const daysIn: Record<Unit, number> = { day: 1, week: 7, month: 30, year: 365 };
const chineseUnits: Partial<Record<string, Unit>> = { 天: 'day', 月: 'month', 年: 'year' };
/** 周末 starts on Saturday, and 周天 is Sunday. */
const otherDayNames: Partial<Record<string, number>> = { 末: 5, 天: 6 };
const vagueCounts: Partial<Record<string, number>> = { few: 5, couple: 2 };
const chineseCue =
  /[今昨前][天日晚早]|[上这本]个?(?:周|星期|礼拜|月)|[今去前]年|[天周期拜月年][之以]?前|(?:近|过去|[前这])[^]{1,3}[天周期月]|(?:周|星期|礼拜)[一二三四五六日天]/;
const englishCue =
  /day\b|\b(?:ago|(?:last|this|past) (?:\w+ )?(?:night|morning|afternoon|days|week|month|year))/i;

/** `today` is a number such as 20260308. Weeks start on Monday. */
export function relativeDateRules(text: string, today: number): DateRule[] {
  const [inChinese, inEnglish] = [chineseCue.test(text), englishCue.test(text)];
  if (!inChinese && !inEnglish) return [];
  const now = timeOf(today);
  const weekday = (new Date(now).getUTCDay() + 6) % 7;
  const days = (from: number, to = from): Period => ({
    from: dayAt(now + from * dayMs),
    to: dayAt(now + to * dayMs),
  });
  const back = (unit: Unit, count: number): Period => {
    if (unit === 'day') return days(-count);
    if (unit === 'week') return days(-weekday - 7 * count, 6 - weekday - 7 * count);
    const year = Math.floor(today / 10_000);
    if (unit === 'year')
      return { from: (year - count) * 10_000 + 101, to: (year - count) * 10_000 + 1231 };
    const from = dayAt(Date.UTC(year, (Math.floor(today / 100) % 100) - 1 - count));
    return { from, to: from + 30 };
  };
  const latest = (unit: Unit, count: number): Period => days(-count * daysIn[unit], 0);
  const latestWeekday = (day: number): Period => days(-((weekday - day + 7) % 7));

  const chinese: DateRule[] = [
    [
      /(?<![以之目当提])(大前|[今昨前])[天日晚早](?!志)/g,
      ([, word = '']) => days(-['今', '昨', '前', '大前'].indexOf(word)),
    ],
    [
      /(?<![线加以马每])(?:(上上|[上这本])个?)?(?:周|星期|礼拜)([一二三四五六日天末])(?![次个些下起志])/g,
      ([, which, name = '']) => {
        const day = otherDayNames[name] ?? '一二三四五六日'.indexOf(name);
        const first = day - weekday - 7 * stepsBack(which);
        return which ? days(first, name === '末' ? first + 1 : first) : latestWeekday(day);
      },
    ],
    [
      /(?<![线加以马版脚成])(上上|[上这本])个?(周(?!期)|星期|礼拜|月)/g,
      ([, which, unit]) => back(unitOf(unit), stepsBack(which)),
    ],
    [/(?<![以之目当提过])([今去前])年/g, ([, word = '']) => back('year', '今去前'.indexOf(word))],
    [
      /(?:最?近|过去|(?<![以之目当提])前|这)(\d{1,3}|[一二两三四五六七八九十几]{1,3})个?(天|周|星期|月)/g,
      ([, count, unit]) => latest(unitOf(unit), count === '几' ? 5 : smallNumber(count)),
    ],
    [
      /(\d{1,3}|[一二两三四五六七八九十几]{1,3}) ?个?(天|周|星期|礼拜|月|年)[之以]?前/g,
      ([, count, unit]) =>
        count === '几' ? latest(unitOf(unit), 7) : back(unitOf(unit), smallNumber(count)),
    ],
  ];
  const english: DateRule[] = [
    [
      /\b(?:(day before )?(yesterday|last night)|today|this (?:morning|afternoon))\b/gi,
      ([, before, past]) => days(-[before, past].filter(Boolean).length),
    ],
    [
      /\b(last|on|this) (mon|tue|wed|thu|fri|sat|sun)[a-z]{0,3}day\b/gi,
      ([, which = '', name = '']) => {
        const day = weekdays.indexOf(name.toLowerCase());
        return day === weekday && /last/i.test(which) ? days(-7) : latestWeekday(day);
      },
    ],
    [
      /\b(last|this) (week|month|year)\b(?! of)/gi,
      ([, which = '', unit]) => back(unitOf(unit), /last/i.test(which) ? 1 : 0),
    ],
    [
      /\b(?:last|past) (?:(\w+) (day|week|month)s|(week|month|year))\b(?! of)/gi,
      ([, count, unit, one]) =>
        latest(unitOf(unit ?? one), vagueCounts[count ?? ''] ?? smallNumber(count ?? '1')),
    ],
    [
      /\b(\d{1,3}|[a-z]+) (day|week|month|year)s? ago\b/gi,
      ([, count = '', unit]) =>
        /^(?:few|several|couple|of|some)$/i.test(count)
          ? latest(unitOf(unit), 7)
          : back(unitOf(unit), smallNumber(count)),
    ],
  ];
  return [...(inChinese ? chinese : []), ...(inEnglish ? english : [])];
}

function stepsBack(which = ''): number {
  return which.startsWith('上') ? which.length : 0;
}

function unitOf(word = ''): Unit {
  if (/^[a-z]/i.test(word)) return word.toLowerCase() as Unit;
  return chineseUnits[word] ?? 'week';
}
