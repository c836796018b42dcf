import { Refusal } from '../errors.js';
import type { Draft } from '../history/draft.js';
import { matchItems } from '../history/find.js';
import { parseHeading, stampOf } from '../history/heading.js';
import type { Block } from '../history/outline.js';
import { draftKnowledge } from './move-knowledge.js';
import type { Move } from './moves.js';

/** A record of a past conversation knows nothing of what was decided since. */
export function assertOverrulesNothingNewer(
  draft: Draft,
  block: Block,
  linked: Block[],
  moves: Move[],
): void {
  const own = stampOf(draft.record(block));
  const isNewer = (heading: string): boolean => stampOf(parseHeading(heading)) > own;
  const record = linked.map((other) => draft.record(other).heading).find(isNewer);
  if (record) {
    throw new Refusal(
      `"${record}" is newer than this conversation, which cannot supersede or close it.`,
    );
  }
  const changed = moves.flatMap(({ move, id }) =>
    id && move !== 'reinforce' ? matchItems(draftKnowledge(draft), id) : [],
  );
  const item = changed.find(({ sources }) => sources.some(isNewer));
  if (item) {
    throw new Refusal(
      `The knowledge item ${item.id} rests on a newer record than this conversation, which cannot change it.`,
    );
  }
}
