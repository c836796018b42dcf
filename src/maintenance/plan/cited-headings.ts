import type { Draft } from '../../history/draft.js';
import { placeItems } from '../../history/knowledge.js';
import { recordsLinking } from '../../history/relink.js';
import { factsOf, isLink } from './facts.js';

/** Every heading that a knowledge item or a record points to. */
export function citedHeadings(draft: Draft): string[] {
  const items = draft.history.knowledge.flatMap((block) =>
    placeItems(draft.text(block), block.line),
  );
  const links = recordsLinking(draft.history).flatMap((block) =>
    factsOf(draft.text(block)).filter(isLink),
  );
  return [...items.flatMap(({ item }) => item.sources), ...links.map(({ text }) => text)];
}
