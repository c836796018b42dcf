import { wordSet, type WordSet } from '../../text/words/word-set.js';
import type { Surveyed } from './survey.js';

/**
 * Returns what a record is about: those of its words that are among some record's keywords. The
 * history thus supplies its own vocabulary, in any language, and everyday words drop out. A topic
 * stands in for missing keywords.
 */
export function subjects(records: Surveyed[]): (record: Surveyed) => WordSet {
  const terms = new Set<number>();
  for (const { record, baseTopic } of records)
    for (const word of wordSet(record.keywords.join('\n') || baseTopic)) terms.add(word);
  return ({ words }) => words.filter((word) => terms.has(word));
}
