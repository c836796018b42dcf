import { absoluteDateRules } from './absolute-dates.js';
import { isYearly, type Period } from './period.js';
import { relativeDateRules } from './relative-dates.js';

export interface Dates {
  periods: Period[];
  /** The words that named them. */
  words: string;
  /** The text without those words. */
  rest: string;
}

/** The days that a folded text speaks of. Relative dates need `today`, a number such as 20260308. */
export function findDates(text: string, today?: number): Dates {
  const found: (Period & { at: number; end: number })[] = [];
  let rest = text;
  for (const [pattern, read] of [
    ...absoluteDateRules(text),
    ...(today ? relativeDateRules(text, today) : []),
  ]) {
    for (const match of rest.matchAll(pattern)) {
      const period = found.length < 8 && read(match);
      if (!period) continue;
      const end = match.index + match[0].length;
      found.push({ ...period, at: match.index, end });
      rest = rest.slice(0, match.index) + ' '.repeat(match[0].length) + rest.slice(end);
    }
  }
  found.sort((a, b) => a.at - b.at);

  const periods: Period[] = [];
  found.forEach(({ from, to, at }, index) => {
    const previous = periods.at(-1);
    const between = text.slice(found[index - 1]?.end, at).trim();
    const period = { from, to };
    const isRange =
      /^(?:[-~到至]|to|through|until)$/.test(between) ||
      (between === 'and' && /between/i.test(text));
    const touches = previous && /^(?:的|of|,)?$/.test(between);
    // In 去年3月 and "March last year", one names the year of the other.
    if (touches && isWholeYear(previous) && isYearly(period))
      Object.assign(previous, inYearOf(previous, period));
    else if (touches && isWholeYear(period) && isYearly(previous))
      Object.assign(previous, inYearOf(period, previous));
    else if (previous && isRange) Object.assign(previous, joined(previous, period));
    else periods.push(period);
  });
  return { periods, words: found.map(({ at, end }) => text.slice(at, end)).join('\n'), rest };
}

function isWholeYear(period: Period): boolean {
  return !isYearly(period) && period.to - period.from > 1100;
}

function joined(first: Period, second: Period): Period {
  const [{ from }, { to }] = [inYearOf(second, first), inYearOf(first, second)];
  return from <= to ? { from, to } : first;
}

function inYearOf(dated: Period, period: Period): Period {
  const year = isYearly(period) ? dated.from - (dated.from % 10_000) : 0;
  return { from: year + period.from, to: year + period.to };
}
