import { smallNumber, type DateRule, type Period } from './period.js';

const monthNames = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const month =
  '(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\\b\\.?';
const year = '((?:19|20)\\d\\d)';
const ordinal = '(\\d\\d?)(?:st|nd|rd|th)?';
const chinese = '(\\d\\d?|[一二三四五六七八九十]{1,3})';

const partsOfMonth: Record<string, [number, number]> = {
  初: [1, 10], 上旬: [1, 10], early: [1, 10], beginning: [1, 10], start: [1, 10], 'first week': [1, 7],
  中: [11, 20], 中旬: [11, 20], mid: [11, 20], middle: [11, 20], 'second week': [8, 14], 'third week': [15, 21],
  底: [21, 31], 末: [21, 31], 下旬: [21, 31], late: [21, 31], end: [21, 31], 'last week': [22, 31],
}; // prettier-ignore

/** The rules worth trying on a text. Each pattern costs time to compile, so a cheaper one guards each group. */
export function absoluteDateRules(text: string): DateRule[] {
  return [
    ...(/[年月]|季度/.test(text) ? chineseRules() : []),
    ...(/\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i.test(text) ? englishRules() : []),
    ...(/\d[-/.]\d|20\d{6}/.test(text) ? numericRules() : []),
    ...(/(?:19|20)\d\d|q[1-4]/i.test(text) ? yearRules() : []),
  ];
}

function numericRules(): DateRule[] {
  return [
    [
      /(?<![\w.-])((?:19|20)\d\d)([-/.])(\d\d?)(?:\2(\d\d?))?(?![\d/-]|\.\d)/g,
      ([, y, , m, d]) => period(y, Number(m), d),
    ],
    [/(?<![\w.-])(20\d\d)(\d\d)(\d\d)(?![\w-])/g, ([, y, m, d]) => period(y, Number(m), d)],
    [
      /(?<![\w./-])(\d\d?)(?:\/|-(?=\d\d))(\d\d?)(?:[/-]((?:19|20)\d\d))?(?![\w/-])/g,
      ([, m, d, y]) => period(y, Number(m), d) ?? period(y, Number(d), m),
    ],
  ];
}

function chineseRules(): DateRule[] {
  return [
    [
      new RegExp(
        `(?:${year} ?年的? ?)?(?<!\\d)${chinese} ?月份?(?: ?${chinese} ?(?:[日号]?[-~到至]${chinese})?[日号]|(\\d\\d?)(?!\\d)|([上中下]旬|[初中底末]))?`,
        'g',
      ),
      ([, y, m, d, last, bare, part]) => through(period(y, smallNumber(m), d ?? bare, part), last),
    ],
    [
      /(?:((?:19|20)\d\d) ?年)?第?([一二三四1-4])季度/g,
      ([, y, n]) => months(y, 3 * smallNumber(n) - 2, 3),
    ],
    [/(?:((?:19|20)\d\d) ?年)?([上下])半年/g, ([, y, half]) => months(y, half === '上' ? 1 : 7, 6)],
    [/(?:((?:19|20)\d\d) ?)?年([初底末])/g, ([, y, end]) => months(y, end === '初' ? 1 : 11, 2)],
    [/((?:19|20)\d\d) ?年/g, ([, y]) => months(y, 1, 12)],
  ];
}

function englishRules(): DateRule[] {
  const number = (name = ''): number => monthNames.indexOf(name.slice(0, 3).toLowerCase()) + 1;
  const lead =
    '(in|during|since|last|this|from|around|of)|(early|mid|late|beginning|start|middle|end|(?:first|second|third|last) week)(?: of)?';
  return [
    [
      new RegExp(
        `\\b(?:(?:${lead})[ -])?(?:${ordinal} (?:of )?)?\\b${month}(?: (?:the )?${ordinal}(?:(?:[-–]| to )${ordinal})?\\b)?(?:,? ?(?:of )?${year})?`,
        'gi',
      ),
      ([whole = '', preposition, part, before, name = '', after, last, y]) => {
        // Alone, "may" and "march" are verbs, and "Jan" is a name.
        const isMonth =
          preposition ??
          part ??
          before ??
          after ??
          y ??
          (name.length > 3 && whole !== 'march' ? name : undefined);
        return isMonth && !/^this may$/i.test(whole)
          ? through(period(y, number(name), before ?? after, part?.toLowerCase()), last)
          : undefined;
      },
    ],
  ];
}

function yearRules(): DateRule[] {
  return [
    [
      /\b(?:(20\d\d) ?)?q([1-4])(?: (?:of )?(20\d\d))?\b/gi,
      ([, before, n, after]) => months(before ?? after, 3 * Number(n) - 2, 3),
    ],
    [/\b(?:in|during|of) ((?:19|20)\d\d)\b/gi, ([, y]) => months(y, 1, 12)],
  ];
}

function period(
  year: string | undefined,
  month: number,
  day?: string,
  part = '',
): Period | undefined {
  const [first, last] = day
    ? [smallNumber(day), smallNumber(day)]
    : (partsOfMonth[part] ?? [1, 31]);
  if (month < 1 || month > 12 || first < 1 || last > 31) return undefined;
  const start = Number(year ?? 0) * 10_000 + month * 100;
  return { from: start + first, to: start + last };
}

/** From one day to a later one of its month. */
function through(first: Period | undefined, lastDay: string | undefined): Period | undefined {
  if (!first || !lastDay) return first;
  return {
    from: first.from,
    to: Math.max(first.to, first.to - (first.to % 100) + smallNumber(lastDay)),
  };
}

function months(year: string | undefined, first: number, count: number): Period {
  const start = Number(year ?? 0) * 10_000;
  return { from: start + first * 100 + 1, to: start + (first + count - 1) * 100 + 31 };
}
