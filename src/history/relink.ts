import { replaceRange } from '../text/lines.js';
import type { Draft } from './draft.js';
import { isOfKind, labels, linkFields } from './fields.js';
import { linkedId } from './heading.js';
import { placeItems, sourceRanges } from './knowledge.js';
import { blocksHolding, type Block, type Outline } from './outline.js';
import { slots } from './slots.js';

/** New headings, by the id that the record had. */
export type Renames = ReadonlyMap<string, string>;

/** Points every source and link at a renamed record's new heading. */
export function relink(draft: Draft, renames: Renames): void {
  const { history } = draft;
  for (const block of history.knowledge)
    draft.edit(block, (text) => relinkKnowledge(text, renames));
  for (const block of recordsLinking(history))
    draft.edit(block, (text) => relinkRecord(text, renames));
}

/** The records that may be marked as superseded or closed. */
export function recordsLinking(history: Outline): Block[] {
  const holding = linkFields.flatMap((field) =>
    blocksHolding(history, history.records, labels[field]),
  );
  return [...new Set(holding)];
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
  const heading = renames.get(linkedId(text.slice(start, end)));
  return heading === undefined ? text : replaceRange(text, start, end, heading);
}
