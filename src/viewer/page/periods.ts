/** Dates such as `2026-03-08`, both included. */
export interface Period {
  since: string;
  until: string;
}

const dayMs = 86_400_000;
const mostPeriods = 72;

/** Divides the time from one date to another into days, weeks, months or years: the finest that gives few enough. */
export function periodsBetween(first: string, last: string): Period[] {
  const start = new Date(first);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth()];
  const monday = start.getTime() - ((start.getUTCDay() + 6) % 7) * dayMs;
  const days = (Date.parse(last) - start.getTime()) / dayMs;
  // A mistyped year must not make thousands of bars.
  const years = Math.ceil(days / 365 / mostPeriods);
  const startOf = (index: number): number => {
    if (days < 32) return start.getTime() + index * dayMs;
    if (days < 7 * mostPeriods) return monday + 7 * index * dayMs;
    return days < 30 * mostPeriods
      ? Date.UTC(year, month + index)
      : Date.UTC(year + index * years, 0);
  };
  const periods: Period[] = [];
  for (let index = 0; startOf(index) <= Date.parse(last); index++)
    periods.push({ since: dateOf(startOf(index)), until: dateOf(startOf(index + 1) - dayMs) });
  return periods;
}

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
