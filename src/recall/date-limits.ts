import { Refusal } from '../errors.js';
import { dayNumber } from './index/table.js';
import type { Filters } from './rank/filters.js';
import { findDates } from './words/find-dates.js';
import { dayAt, isYearly, timeOf, type Period } from './words/period.js';
import { minuteAt } from '../history/clock.js';
import { fold } from '../text/words/tokenise.js';

/** The first and last day that `--since` and `--until` allow, however their dates are written. */
export function dateLimits(since: string | undefined, until: string | undefined): Filters {
  const from = since ? periodOf('since', since).from : undefined;
  const to = until ? periodOf('until', until).to : undefined;
  if (from && to && from > to)
    throw new Refusal('since is later than until, so nothing could match. Swap them.');
  return { since: from?.toString(), until: to?.toString() };
}

function periodOf(name: string, text: string): Period {
  const today = dayNumber(minuteAt().date);
  const written = fold(text.slice(0, 100))
    .trim()
    .replace(/[ T]\d\d?:\d\d.*$/, '')
    .replace(/^\d{4}$/, '$&年');
  const {
    periods: [period],
    rest,
  } = findDates(written, today);
  const year = period && isYearly(period) ? latestYear(period, today) : 0;
  if (!period || rest.trim() || dayAt(timeOf(year + period.from)) !== year + period.from)
    throw new Refusal(`${name} must be a date, such as 2026-03-08, 2026-03, yesterday or 上周.`);
  return { from: year + period.from, to: year + period.to };
}

/** The last year in which a period has begun, as a number such as 20260000. */
function latestYear({ from }: Period, today: number): number {
  return today - (today % 10_000) - (from > today % 10_000 ? 10_000 : 0);
}

/** The days that a prompt speaks of, as dates such as `2026-03-08`. "Since Monday" runs until today. */
export function periodNamedIn(prompt: string): { since: string; until: string } | undefined {
  const today = dayNumber(minuteAt().date);
  const text = fold(prompt.slice(0, 600));
  const days = findDates(text, today).periods.flatMap((period) => {
    const year = isYearly(period) ? latestYear(period, today) : 0;
    return [year + period.from, year + period.to];
  });
  if (days.length === 0) return undefined;
  if (/\bsince\b|以来|至今|到现在/i.test(text)) days.push(today);
  // A month is taken to end on its 31st.
  const asDate = (day: number): string =>
    new Date(Math.min(timeOf(day), timeOf(day - (day % 100) + 100))).toISOString().slice(0, 10);
  return { since: asDate(Math.min(...days)), until: asDate(Math.max(...days)) };
}
