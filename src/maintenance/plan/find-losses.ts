import { maskSecrets } from '../../archive/secrets/find-secrets.js';
import { Draft } from '../../history/draft.js';
import { formatHeading, headingIn, linkedId, recordId } from '../../history/heading.js';
import { headingOf, textOf, type Block, type Outline } from '../../history/outline.js';
import { readRecord } from '../../history/record.js';
import type { Renames } from '../../history/relink.js';
import { groupBy } from '../../text/group-by.js';
import { otherBlocks } from './all-blocks.js';
import type { Claims, Loss, ReadMasked } from './claims.js';
import { citedHeadings } from './cited-headings.js';
import { isNumbered, nameKey, unnumbering } from './copy-numbers.js';
import { factsOf, holding, isLink, type Fact } from './facts.js';
import { lostFromKnowledge } from './knowledge-losses.js';

/** What one history says and its successor does not. It reads the two texts, and knows nothing of the edits. */
export function findLosses(before: Outline, after: Outline, claims: Claims): Loss[] {
  const read: ReadMasked = (block) =>
    maskSecrets(textOf(before, block), claims.masked.get(block) ?? []);
  const records = groupBy(
    after.records.map((block) => textOf(after, block)),
    (text) => recordId(headingIn(text)),
  );
  const others = new Set(otherBlocks(after).map((block) => textOf(after, block).trimEnd()));
  const lostText = otherBlocks(before).filter((block) => !others.has(read(block).trimEnd()));
  return [
    ...lostFromRecords(before, read, records, claims),
    ...lostFromKnowledge(before, read, after, claims),
    ...lostText.map(({ line }) => ({ line, text: 'the text of this section' })),
    ...lostTargets(before, after, new Set(records.keys())),
  ];
}

function lostFromRecords(
  before: Outline,
  read: ReadMasked,
  namesakes: Map<string, string[]>,
  claims: Claims,
): Loss[] {
  const unchanged = new Set([...namesakes.values()].flat().map((text) => text.trimEnd()));
  const tests = new Map<string, (fact: Fact) => boolean>();
  const headings = new Map(before.records.map((block) => [block, headingIn(read(block))]));
  const unnumbered = unnumbering([...headings.values()].map(formatHeading));
  return [...headings].flatMap(([block, heading]) => {
    const text = read(block);
    if (unchanged.has(text.trimEnd())) return [];
    const heirs = claims.discarded.has(block)
      ? []
      : (namesakes.get(claims.heirs.get(block) ?? recordId(heading)) ?? []);

    const name = formatHeading(heading);
    const own: Fact = {
      field: 'heading',
      text: `its heading, ${name}`,
      key: nameKey(unnumbered(name)),
    };
    const excused = new Set(claims.excused.get(block)?.map(({ field, key }) => field + key));
    const owed = [...(claims.discarded.has(block) ? [] : [own]), ...factsOf(text)].filter(
      ({ field, key }) => !excused.has(field + key),
    );
    const shortfalls = heirs.map((heir) => {
      const says = tests.get(heir) ?? saying(heir, claims.renames);
      tests.set(heir, says);
      return owed.filter((fact) => !says(fact));
    });
    const [lost = owed] = shortfalls.sort((a, b) => a.length - b.length);
    return lost.map((fact) => ({ line: block.line, text: fact.text }));
  });
}

function saying(record: string, renames: Renames): (fact: Fact) => boolean {
  const holds = holding(factsOf(record));
  const { heading, corrections } = readRecord(record, 1);
  const formerNames = corrections.map(nameKey);
  return (fact) => {
    if (fact.field === 'heading')
      return (
        isNumbered(nameKey(heading), fact.key) ||
        formerNames.some((line) => line.includes(fact.key))
      );
    return (
      holds(fact) ||
      (isLink(fact) && holds({ ...fact, key: linkedId(renames.get(fact.key) ?? '') }))
    );
  };
}

function lostTargets(before: Outline, after: Outline, remaining: Set<string>): Loss[] {
  const targets = citedHeadings(new Draft(after)).map(linkedId);
  const dangling = new Set(targets.filter((id) => !remaining.has(id)));
  return (dangling.size > 0 ? before.records : [])
    .filter((block) => dangling.has(recordId(headingOf(before, block))))
    .map(({ line }) => ({
      line,
      text: 'this record, which knowledge or another record still points to',
    }));
}
