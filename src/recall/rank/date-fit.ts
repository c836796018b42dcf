import { cell } from '../../text/cell.js';
import type { Table } from '../index/table.js';
import { daysAfter, type Period } from '../words/period.js';

/** How well a slot's date fits: 1 within a period, and less nearby, as memories are loose and notes come late. */
export function dateFit(periods: Period[], { day }: Table): (slot: number) => number {
  const fits = new Map<number, number>([[0, 0]]);
  return (slot) => {
    const date = cell(day, slot);
    return fits.getOrInsertComputed(date, () =>
      Math.max(...periods.map((period) => fitAt(daysAfter(period, date)))),
    );
  };
}

function fitAt(daysLate: number): number {
  if (daysLate === 0) return 1;
  if (daysLate > 0) return daysLate <= 14 ? 0.7 - daysLate / 25 : 0;
  return daysLate >= -3 ? 0.4 : 0;
}
