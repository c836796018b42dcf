import { replaceRange } from '../text/lines.js';
import type { Draft } from './draft.js';
import { editItems, removeSources } from './edit-knowledge.js';
import { removeLinks } from './edit-record.js';
import { isOfKind, linkFields } from './fields.js';
import { headingKey } from './heading.js';
import { placeItems, sourceRanges } from './knowledge.js';
import { recordsLinking } from './known-as.js';
import { slots } from './slots.js';

/** New headings, by the `headingKey` that the record had. */
export type Renames = ReadonlyMap<string, string>;

/** Points every source and link at a renamed record's new heading. */
export function relink(draft: Draft, renames: Renames): void {
  const { history } = draft;
  for (const block of history.knowledge)
    draft.edit(block, (text) => relinkKnowledge(text, renames));
  for (const block of recordsLinking(history))
    draft.edit(block, (text) => relinkRecord(text, renames));
}

export function relinkRecord(text: string, renames: Renames): string {
  const links = slots(text).filter(({ field }) => isOfKind(field, 'link'));
  return links.reduceRight((edited, { start, end }) => rename(edited, start, end, renames), text);
}

export function relinkKnowledge(text: string, renames: Renames): string {
  const sources = placeItems(text, 1).flatMap(({ entry }) => sourceRanges(text, entry));
  return sources.reduceRight((edited, { start, end }) => rename(edited, start, end, renames), text);
}

function rename(text: string, start: number, end: number, renames: Renames): string {
  const heading = renames.get(headingKey(text.slice(start, end)));
  return heading === undefined ? text : replaceRange(text, start, end, heading);
}

/** Takes out every source and link that names one of these records, given by their keys. */
export function unlink(draft: Draft, keys: ReadonlySet<string>): void {
  const isGone = (heading: string): boolean => keys.has(headingKey(heading));
  editItems(draft, (text, { item, entry }) =>
    item.sources.some(isGone) ? removeSources(text, entry, isGone) : text,
  );
  for (const block of recordsLinking(draft.history)) {
    if (!draft.text(block)) continue;
    const { links } = draft.record(block);
    for (const field of linkFields) {
      for (const heading of links[field].filter(isGone))
        draft.edit(block, (text) => removeLinks(text, field, heading));
    }
  }
}

/** Every heading that a knowledge item or a record points to. */
export function citedHeadings(draft: Draft): string[] {
  const { history } = draft;
  const items = history.knowledge.flatMap((block) => placeItems(draft.text(block), block.line));
  const links = recordsLinking(history).flatMap((block) =>
    Object.values(draft.record(block).links).flat(),
  );
  return [...items.flatMap(({ item }) => item.sources), ...links];
}
