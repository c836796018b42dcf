import { blocksHolding, textOf, type Block, type Outline } from '../../history/outline.js';

/** The records of one version that hold `words`, unless one of the others has the very same record. */
export function ownRecordsHolding(history: Outline, words: string, others: Outline[]): Block[] {
  const holding = (version: Outline): Block[] => blocksHolding(version, version.records, words);
  const own = holding(history);
  if (own.length === 0) return own;
  const shared = new Set(
    others.flatMap((other) => holding(other).map((block) => textOf(other, block).trimEnd())),
  );
  return own.filter((block) => !shared.has(textOf(history, block).trimEnd()));
}

/** The values of `list` that are left when each value of `taken` removes one equal to it. */
export function surplus(list: string[], taken: string[]): string[] {
  const unused = Map.groupBy(taken, (value) => value);
  return list.filter((value) => unused.get(value)?.pop() === undefined);
}
