import type { Draft } from '../history/draft.js';
import { addLine } from '../history/edit-record.js';
import { headingKey, type Heading } from '../history/heading.js';
import type { Block } from '../history/outline.js';
import { Refusal } from '../errors.js';

/** Notes on an earlier record that a later one reversed it, or finished its remaining work. */
export function linkRecords(
  draft: Draft,
  earlier: Block,
  label: 'supersededBy' | 'closedBy',
  later: Block,
): void {
  const from = draft.record(earlier);
  const to = draft.record(later);
  if (earlier === later) {
    throw new Refusal(
      `"${from.heading}" cannot supersede or close itself. Give the new record a topic of its own, or correct this one.`,
    );
  }
  if (label === 'supersededBy' && names(to.links.supersededBy, from)) {
    throw new Refusal(
      `"${to.heading}" is itself superseded by "${from.heading}". Write a new record that supersedes the latter.`,
    );
  }
  if (!names(from.links[label], to))
    draft.edit(earlier, (text) => addLine(text, label, to.heading));
}

function names(links: string[], record: Heading): boolean {
  return links.some((link) => headingKey(link) === headingKey(record));
}
