import { wording } from '../text/wording.js';
import { readKnowledgeChange } from './changes.js';
import { labels } from './fields.js';
import { stampOf } from './heading.js';
import { itemsIn } from './knowledge.js';
import { blocksHolding, type Outline } from './outline.js';
import { recordAt } from './record.js';

/** For the words of each item that was corrected, replaced or retired, the time of each record that did so. */
export type Moves = Map<string, string[]>;

export function movesIn(history: Outline): Moves {
  const moves: Moves = new Map();
  for (const block of blocksHolding(history, history.records, labels.knowledgeChanges)) {
    const record = recordAt(history, block);
    for (const line of record.knowledgeChanges)
      moves.getOrInsert(wording(readKnowledgeChange(line).was), []).push(stampOf(record));
  }
  return moves;
}

/** The `wording` of each item that holds now. */
export function wordsIn(history: Outline): Set<string> {
  return new Set(itemsIn(history).map(({ text }) => wording(text)));
}
