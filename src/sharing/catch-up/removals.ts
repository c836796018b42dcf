import { formerHeadings } from '../../history/changes.js';
import { shortIds } from '../../history/directory.js';
import { Draft } from '../../history/draft.js';
import { editItems, removeItem } from '../../history/edit-knowledge.js';
import { factId, factsOf } from '../../history/facts.js';
import { recordKeyed } from '../../history/known-as.js';
import { withoutFacts } from '../../history/remove-statements.js';
import { labels } from '../../history/fields.js';
import {
  formatHeading,
  headingIn,
  headingKey,
  parseHeading,
  recordId,
} from '../../history/heading.js';
import { longId } from '../../history/ids.js';
import { blocksHolding, headingOf, type Block, type Outline } from '../../history/outline.js';
import { recordAt } from '../../history/record.js';

/** `copy` without what was removed on purpose elsewhere, given by the ids that it has not heard of. A record that `informed` has too needs no closer look. */
export function withoutRemoved(copy: Outline, stale: Set<string>, informed: Outline): Outline {
  if (stale.size === 0) return copy;
  const draft = new Draft(copy);
  const removed = removedRecords(copy, stale).union(
    removedUnderFormerHeading(copy, stale, informed),
  );
  const shared = new Set(informed.records.map(({ start, end }) => informed.view.slice(start, end)));
  for (const block of copy.records) {
    if (removed.has(block)) draft.edit(block, () => '');
    else if (!shared.has(copy.view.slice(block.start, block.end)))
      draft.edit(block, (text) => withoutListedFacts(text, stale));
  }
  editItems(draft, (text, { item, entry }) => {
    const id = item.id.slice(0, 8);
    return stale.has(id) || stale.has(longId(id, item.text)) ? removeItem(text, entry) : text;
  });
  return draft.result();
}

function removedRecords(copy: Outline, stale: Set<string>): Set<Block> {
  const ids = shortIds(copy);
  const starts = new Set(stale.values().map((id) => id.slice(0, 8)));
  return new Set(
    copy.records.filter((block, index) => {
      const id = ids[index] as string;
      return (
        starts.has(id) &&
        (stale.has(id) || stale.has(longId(id, formatHeading(headingOf(copy, block)))))
      );
    }),
  );
}

function removedUnderFormerHeading(
  copy: Outline,
  stale: Set<string>,
  informed: Outline,
): Set<Block> {
  const renamed = blocksHolding(copy, copy.records, labels.corrections).filter((block) => {
    const record = recordAt(copy, block);
    const wasListed = formerHeadings(record).some((heading) =>
      stale.has(recordId(parseHeading(heading))),
    );
    return wasListed && !recordKeyed(informed, headingKey(record));
  });
  return new Set(renamed);
}

function withoutListedFacts(text: string, stale: Set<string>): string {
  const heading = headingIn(text);
  return withoutFacts(
    text,
    factsOf(text).filter((fact) => stale.has(factId(heading, fact))),
  );
}
