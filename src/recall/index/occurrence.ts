import { cell } from '../../text/cell.js';

// An occurrence of a term is one 31-bit number: its document, its position there, and its field, in sorting order.

export const documentShift = 17;
export const segmentCapacity = 1 << 14;
const lastPosition = (1 << 15) - 1;

export const zones = { body: 0, location: 1, keyword: 2, topic: 3 } as const;
export type Zone = (typeof zones)[keyof typeof zones];

export function occurrence(document: number, position: number, field: Zone): number {
  return (
    (document << documentShift) | ((position < lastPosition ? position : lastPosition) << 2) | field
  );
}

export function positionOf(occurrence: number): number {
  return (occurrence >> 2) & lastPosition;
}

/** The index of the first value, in a sorted list, that is `least` or more. */
export function lowerBound(list: ArrayLike<number>, least: number): number {
  let low = 0;
  for (let high = list.length; low < high;) {
    const middle = (low + high) >> 1;
    if (cell(list, middle) < least) low = middle + 1;
    else high = middle;
  }
  return low;
}
