import { formerHeadings, mergedHeadings } from '../../history/changes.js';
import { Draft } from '../../history/draft.js';
import { editItems, replaceItem, writeItem } from '../../history/edit-knowledge.js';
import { labels } from '../../history/fields.js';
import { headingKey } from '../../history/heading.js';
import { blocksHolding, type Outline } from '../../history/outline.js';
import { recordAt } from '../../history/record.js';
import { citedHeadings, relink, unlink } from '../../history/relink.js';
import { recordKeyed } from './copies.js';

/**
 * One side may cite a record that the other has renamed, merged or removed. Such a link follows the
 * record, or else goes. One that was broken in every version is a person's slip, and stays for `audit`.
 */
export function withLinksMended(merged: Outline, versions: Outline[]): Outline {
  const draft = new Draft(merged);
  const dangling = new Set(
    citedHeadings(draft)
      .map(headingKey)
      .filter((key) => !recordKeyed(merged, key)),
  );
  if (dangling.size === 0) return merged;

  const renames = new Map<string, string>();
  for (const block of blocksHolding(merged, merged.records, labels.corrections)) {
    const record = recordAt(merged, block);
    for (const key of [...formerHeadings(record), ...mergedHeadings(record)].map(headingKey)) {
      if (dangling.has(key)) renames.set(key, record.heading);
    }
  }
  relink(draft, renames);
  unlink(
    draft,
    new Set(
      dangling
        .values()
        .filter(
          (key) => !renames.has(key) && versions.some((version) => recordKeyed(version, key)),
        ),
    ),
  );
  editItems(draft, (text, { item, entry }) => {
    const repeated = item.sources.filter((source, at) => item.sources.indexOf(source) < at);
    return repeated.length > 0
      ? replaceItem(text, entry, writeItem(item.text, [...new Set(item.sources)]))
      : text;
  });
  return draft.result();
}
