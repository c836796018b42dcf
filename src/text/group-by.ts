/** `Map.groupBy`, typed so that the compiler knows that no group is empty. */
export function groupBy<T, Key>(
  items: Iterable<T>,
  keyOf: (item: T) => Key,
): Map<Key, [T, ...T[]]> {
  return Map.groupBy(items, keyOf) as Map<Key, [T, ...T[]]>;
}
