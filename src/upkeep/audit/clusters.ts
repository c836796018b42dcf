import { groupBy } from '../../text/group-by.js';

/** The groups that pairs join items into. Groups and their members keep the order of `items`. */
export function clusters<T>(items: T[], pairs: { earlier: T; later: T }[]): [T, ...T[]][] {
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
  for (const { earlier, later } of pairs) {
    const [root, other] = [rootOf(earlier), rootOf(later)];
    if (root !== other) parents.set(other, root);
  }
  return [...groupBy(items, rootOf).values()];
}
