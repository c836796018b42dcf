import { groupBy } from '../../text/group-by.js';

export interface Tie<T> {
  earlier: T;
  later: T;
  /** A weak tie is dropped where it would make a group larger than this. */
  largest?: number;
}

/** The groups that ties join items into. Groups and their members keep the order of `items`. */
export function clusters<T>(items: T[], ties: Tie<T>[]): [T, ...T[]][] {
  const parents = new Map<T, T>();
  const rootOf = (item: T): T => {
    const parent = parents.get(item);
    return parent ? rootOf(parent) : item;
  };
  const sizes = new Map<T, number>();
  const sizeOf = (root: T): number => sizes.get(root) ?? 1;
  for (const { earlier, later, largest = Infinity } of ties) {
    const roots: [T, T] = [rootOf(earlier), rootOf(later)];
    // Hanging the smaller group under the larger keeps the way to a root short.
    const [larger, smaller] = roots.sort((a, b) => sizeOf(b) - sizeOf(a));
    const size = sizeOf(larger) + sizeOf(smaller);
    if (larger === smaller || size > largest) continue;
    parents.set(smaller, larger);
    sizes.set(larger, size);
  }
  return [...groupBy(items, rootOf).values()];
}
