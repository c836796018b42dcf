import { joinRecords } from '../../archive/merge-records.js';
import { mergedHeadings } from '../../history/changes.js';
import { shortIds } from '../../history/directory.js';
import { Draft } from '../../history/draft.js';
import { editItems, removeItem } from '../../history/edit-knowledge.js';
import { replaceField } from '../../history/edit-record.js';
import { factId, factsOf } from '../../history/facts.js';
import { withoutFacts } from '../../history/remove-statements.js';
import { labels, textFields } from '../../history/fields.js';
import { formatHeading, headingIn, headingKey } from '../../history/heading.js';
import { longId } from '../../history/ids.js';
import {
  blocksHolding,
  headingOf,
  textOf,
  type Block,
  type Outline,
} from '../../history/outline.js';
import { readRecord, recordAt } from '../../history/record.js';
import { joinTexts, statementKey, statements } from '../../text/statements.js';
import { wording } from '../../text/wording.js';
import { recordKeyed } from './copies.js';

/** `copy` without what was removed on purpose elsewhere, given by the ids that it has not heard of. A record that `informed` has too needs no closer look. */
export function withoutRemoved(copy: Outline, stale: Set<string>, informed: Outline): Outline {
  if (stale.size === 0) return copy;
  const draft = new Draft(copy);
  const removed = removedRecords(copy, stale);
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

function withoutListedFacts(text: string, stale: Set<string>): string {
  const heading = headingIn(text);
  return withoutFacts(
    text,
    factsOf(text).filter((fact) => stale.has(factId(heading, fact))),
  );
}

/** The record that took in each one that maintenance merged away, by the latter's key. */
export function heirsIn(history: Outline): Map<string, Block> {
  const heirs = new Map<string, Block>();
  for (const block of blocksHolding(history, history.records, labels.corrections)) {
    for (const heading of mergedHeadings(recordAt(history, block)))
      heirs.set(headingKey(heading), block);
  }
  return heirs;
}

/** `history` with what `copy` has added to records that `history` has merged into others. */
export function withLateAdditions(history: Outline, copy: Outline, base: Outline): Outline {
  const draft = new Draft(history);
  for (const [key, heir] of heirsIn(history)) {
    const block = recordKeyed(copy, key);
    if (!block || recordKeyed(history, key)) continue;
    const original = recordKeyed(base, key);
    const text = textOf(copy, block);
    if (original && textOf(base, original).trimEnd() === text.trimEnd()) continue;
    const additions = withoutKnownStart(text, draft.text(heir));
    draft.edit(heir, (old) => joinRecords(old, additions));
  }
  return draft.result();
}

/** The heir may have been corrected since, and then holds the old words only under `更正前`. */
function withoutKnownStart(text: string, heir: string): string {
  const record = readRecord(text, 1);
  const known = wording(heir);
  for (const field of textFields) {
    const own = statements(record[field]);
    const firstNew = own.findIndex((statement) => !known.includes(statementKey(statement)));
    if (firstNew !== 0)
      text = replaceField(text, field, firstNew < 0 ? '' : own.slice(firstNew).reduce(joinTexts));
  }
  return text;
}
