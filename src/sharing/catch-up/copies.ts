import { formerHeadings, mergedHeadings } from '../../history/changes.js';
import { headingKeys } from '../../history/directory.js';
import { labels } from '../../history/fields.js';
import { headingKey } from '../../history/heading.js';
import { blocksHolding, textOf, type Block, type Outline } from '../../history/outline.js';
import { recordAt, type HistoryRecord } from '../../history/record.js';

const knownPlaces = new WeakMap<Outline, Map<string, Block>>();

/** A version's record under a heading, given by its key. */
export function recordKeyed(history: Outline, key: string): Block | undefined {
  const places = knownPlaces.getOrInsertComputed(history, () => {
    const keys = headingKeys(history);
    // Of two records under one heading, links mean the first.
    return new Map(
      history.records.map((block, index) => [keys[index] as string, block] as const).reverse(),
    );
  });
  return places.get(key);
}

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

const knownSuccessions = new WeakMap<Outline, Map<string, Block>>();

/** The record that stands for a heading now, even if it has been renamed or merged into another. */
export function recordKnownAs(history: Outline, key: string): Block | undefined {
  const successions = knownSuccessions.getOrInsertComputed(history, () => {
    const blocks = blocksHolding(history, history.records, labels.corrections);
    return new Map(
      blocks.flatMap((block) =>
        pastKeys(recordAt(history, block)).map((past) => [past, block] as const),
      ),
    );
  });
  return recordKeyed(history, key) ?? successions.get(key);
}

/** The keys of the records that were merged into this one, then those that it had itself. */
export function pastKeys(record: HistoryRecord): string[] {
  return [...mergedHeadings(record), ...formerHeadings(record)].map(headingKey);
}
