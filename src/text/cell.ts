/**
 * The number at an index that is known to be within bounds. The compiler cannot know that, and would
 * have every read of a typed array checked for `undefined`.
 */
export function cell(numbers: ArrayLike<number>, index: number): number {
  return numbers[index] as number;
}

/** Adds to a counter, and returns what it was before. */
export function addTo(counters: Int32Array | Float64Array, index: number, amount: number): number {
  const before = cell(counters, index);
  counters[index] = before + amount;
  return before;
}
