import type { Surveyed } from './survey.js';
import { hashRange, wordHashes } from './word-hashes.js';

/**
 * Returns what a record is about: those of its words that are among some record's keywords. The history thus supplies
 * its own vocabulary, in any language, and everyday words drop out. A topic stands in for missing keywords.
 */
export function subjects(records: Surveyed[]): (record: Surveyed) => Int32Array {
  const isTerm = new Uint8Array(hashRange);
  for (const { record, baseTopic } of records)
    for (const word of wordHashes(record.keywords.join('\n') || baseTopic)) isTerm[word] = 1;
  return ({ words }) => words.filter((word) => isTerm[word]);
}
