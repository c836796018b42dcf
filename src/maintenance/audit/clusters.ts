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
    let root = item;
    for (let parent; (parent = parents.get(root)); root = parent) {
      // Skipping a generation keeps long chains from making this slow.
      const grandparent = parents.get(parent);
      if (grandparent) parents.set(root, (parent = grandparent));
    }
    return root;
  };
  const sizes = new Map<T, number>();
  for (const { earlier, later, largest = Infinity } of ties) {
    const [root, other] = [rootOf(earlier), rootOf(later)];
    const size = (sizes.get(root) ?? 1) + (sizes.get(other) ?? 1);
    if (root === other || size > largest) continue;
    parents.set(other, root);
    sizes.set(root, size);
  }
  return [...groupBy(items, rootOf).values()];
}
