import { wording } from '../text/wording.js';
import { readKnowledgeChange } from './changes.js';
import type { Draft } from './draft.js';
import { editItems, removeItem } from './edit-knowledge.js';
import { labels } from './fields.js';
import { headingKeys } from './directory.js';
import { blocksHolding } from './outline.js';
import { unlink } from './relink.js';
import { slots } from './slots.js';
import { removeLines } from '../text/lines.js';

/** What is to be forgotten: records by `headingKey`, and knowledge items by `wording`. */
export interface Doomed {
  records: Set<string>;
  items: Set<string>;
}

/** Takes records and items out of a history, with every link to them and every quotation of them. */
export function erase(draft: Draft, { records, items }: Doomed): void {
  const { history } = draft;
  const keys = headingKeys(history);
  for (const [index, block] of history.records.entries()) {
    if (records.has(keys[index] as string)) draft.edit(block, () => '');
  }
  editItems(draft, (text, { item, entry }) =>
    items.has(wording(item.text)) ? removeItem(text, entry) : text,
  );
  unlink(draft, records);
  for (const block of blocksHolding(history, history.records, labels.knowledgeChanges)) {
    draft.edit(block, (text) => withoutQuotes(text, items));
  }
}

function withoutQuotes(record: string, items: Set<string>): string {
  return slots(record)
    .filter(
      ({ field, start, end }) =>
        field === 'knowledgeChanges' &&
        items.has(wording(readKnowledgeChange(record.slice(start, end)).was)),
    )
    .reduceRight((text, { entry }) => removeLines(text, entry.start, entry.end), record);
}
