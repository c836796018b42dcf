import { maskCodeSpans } from '../text/code-spans.js';
import { replaceRange } from '../text/lines.js';
import type { Draft } from './draft.js';
import { labels } from './format.js';
import { linkedId } from './heading.js';
import { placeItems, sourceEnd, sourceOpener } from './knowledge.js';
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
  const holding = (label: string): Block[] => blocksHolding(history, history.records, label);
  return [...new Set([labels.supersededBy, labels.closedBy].flatMap(holding))];
}

export function relinkRecord(text: string, renames: Renames): string {
  const links = slots(text).filter(({ field }) => field === 'supersededBy' || field === 'closedBy');
  return links.reduceRight((edited, { start, end }) => rename(edited, start, end, renames), text);
}

export function relinkKnowledge(text: string, renames: Renames): string {
  const sources = placeItems(text, 1).flatMap(({ entry }) =>
    [...maskCodeSpans(text.slice(entry.start, entry.end)).matchAll(sourceOpener)].map((opener) => {
      const start = entry.start + opener.index + opener[0].length;
      return { start, end: start + sourceEnd(text.slice(start, entry.end)) };
    }),
  );
  return sources.reduceRight((edited, { start, end }) => rename(edited, start, end, renames), text);
}

function rename(text: string, start: number, end: number, renames: Renames): string {
  const heading = renames.get(linkedId(text.slice(start, end)));
  return heading === undefined ? text : replaceRange(text, start, end, heading);
}
