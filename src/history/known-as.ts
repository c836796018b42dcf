import { formerHeadings, mergedHeadings } from './changes.js';
import { headingKeys } from './directory.js';
import { labels, linkFields } from './fields.js';
import { headingKey } from './heading.js';
import { blocksHolding, type Block, type Outline } from './outline.js';
import { recordAt, type HistoryRecord } from './record.js';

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

/** The records that may be marked as superseded or closed. */
export function recordsLinking(history: Outline): Block[] {
  const holding = linkFields.flatMap((field) =>
    blocksHolding(history, history.records, labels[field]),
  );
  return [...new Set(holding)];
}
