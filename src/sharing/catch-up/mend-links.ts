import { Draft } from '../../history/draft.js';
import { editItems, replaceItem, writeItem } from '../../history/edit-knowledge.js';
import { headingKey } from '../../history/heading.js';
import { recordKeyed, recordKnownAs } from '../../history/known-as.js';
import type { Outline } from '../../history/outline.js';
import { citedHeadings, relink, unlink } from '../../history/relink.js';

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
  for (const key of dangling) {
    const block = recordKnownAs(merged, key);
    if (block) renames.set(key, draft.record(block).heading);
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
