import { readKnowledgeChange } from '../../history/changes.js';
import { labels } from '../../history/fields.js';
import { headingKey } from '../../history/heading.js';
import { placeItems, type KnowledgeItem, itemsIn } from '../../history/knowledge.js';
import { blocksHolding, textOf, type Outline } from '../../history/outline.js';
import { recordAt } from '../../history/record.js';
import { groupBy } from '../../text/group-by.js';
import { factKey } from '../../history/facts.js';
import type { Claims, Loss, ReadMasked } from './claims.js';

/** An item stays with all its sources, or else a record quotes it. Text between the items stays as it is. */
export function lostFromKnowledge(
  before: Outline,
  read: ReadMasked,
  after: Outline,
  claims: Claims,
): Loss[] {
  const kept = groupBy(itemsIn(after), ({ text }) => factKey(text));
  const keptLines = new Set(
    after.knowledge.flatMap((block) => linesBetweenItems(textOf(after, block))),
  );
  const quoted = new Set(
    blocksHolding(after, after.records, labels.knowledgeChanges)
      .flatMap((block) => recordAt(after, block).knowledgeChanges)
      .map((change) => factKey(readKnowledgeChange(change).was)),
  );
  const lostFromItem = ({ id, text, sources, line }: KnowledgeItem): Loss[] => {
    if (claims.excusedItems.has(id) || quoted.has(factKey(text))) return [];
    const cited = kept.get(factKey(text))?.flatMap((item) => item.sources.map(headingKey));
    const isCited = (source: string): boolean =>
      [source, claims.renames.get(headingKey(source)) ?? source].some((heading) =>
        cited?.includes(headingKey(heading)),
      );
    return (cited ? sources.filter((source) => !isCited(source)) : [text]).map((lost) => ({
      line,
      text: lost,
    }));
  };
  return before.knowledge.flatMap((block) => [
    ...placeItems(read(block), block.line).flatMap(({ item }) => lostFromItem(item)),
    ...linesBetweenItems(read(block)).flatMap((text) =>
      keptLines.has(text) ? [] : { line: block.line, text },
    ),
  ]);
}

function linesBetweenItems(text: string): string[] {
  const placed = placeItems(text, 1).map(({ entry }) => entry);
  const gaps = [...placed, undefined].map((entry, index) =>
    text.slice(placed[index - 1]?.end, entry?.start),
  );
  return gaps.flatMap((gap) => gap.split('\n').map((line) => line.trim())).filter(Boolean);
}
