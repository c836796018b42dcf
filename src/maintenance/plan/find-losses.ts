import { maskSecrets } from '../../archive/secrets/find-secrets.js';
import { Draft } from '../../history/draft.js';
import { formatHeading, headingIn, headingKey } from '../../history/heading.js';
import { headingOf, textOf, type Outline } from '../../history/outline.js';
import { readRecord } from '../../history/record.js';
import { type Renames, citedHeadings } from '../../history/relink.js';
import { groupBy } from '../../text/group-by.js';
import { otherBlocks } from '../../history/all-blocks.js';
import { joinTexts } from '../../text/statements.js';
import type { Claims, Loss, ReadMasked } from './claims.js';
import { isNumbered, nameKey, unnumbering } from '../../history/copy-numbers.js';
import { factsOf, holding, isLink, type Fact, runsOf } from '../../history/facts.js';
import { lostFromKnowledge } from './knowledge-losses.js';

type Run = [Fact, ...Fact[]];

/** What one history says and its successor does not. It reads the two texts, and knows nothing of the edits. */
export function findLosses(before: Outline, after: Outline, claims: Claims): Loss[] {
  const read: ReadMasked = (block) =>
    maskSecrets(textOf(before, block), claims.masked.get(block) ?? []);
  const records = groupBy(
    after.records.map((block) => textOf(after, block)),
    (text) => headingKey(headingIn(text)),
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
  const tests = new Map<string, (run: Run) => boolean>();
  const headings = new Map(before.records.map((block) => [block, headingIn(read(block))]));
  const unnumbered = unnumbering([...headings.values()].map(formatHeading));
  return [...headings].flatMap(([block, heading]) => {
    const text = read(block);
    if (unchanged.has(text.trimEnd())) return [];
    const heirs = claims.discarded.has(block)
      ? []
      : (namesakes.get(claims.heirs.get(block) ?? headingKey(heading)) ?? []);

    const name = formatHeading(heading);
    const own: Fact = {
      field: 'heading',
      text: `its heading, ${name}`,
      key: nameKey(unnumbered(name)),
    };
    const facts = [...(claims.discarded.has(block) ? [] : [own]), ...factsOf(text)];
    const owed = runsOf(withoutExcused(facts, claims.excused.get(block) ?? []));
    const shortfalls = heirs.map((heir) => {
      const says = tests.get(heir) ?? saying(heir, claims.renames);
      tests.set(heir, says);
      return owed.filter((run) => !says(run));
    });
    const [lost = owed] = shortfalls.sort((a, b) => a.length - b.length);
    return lost.map((run) => ({
      line: block.line,
      text: run.map((fact) => fact.text).reduce(joinTexts),
    }));
  });
}

/** Where a statement may go, the text on either side of it is owed by itself. */
function withoutExcused(facts: Fact[], excused: Fact[]): Fact[] {
  const names = new Set(excused.map(({ field, key }) => field + key));
  const isExcused = (fact?: Fact): boolean => Boolean(fact && names.has(fact.field + fact.key));
  return facts.flatMap((fact, index) => {
    if (isExcused(fact)) return [];
    return isExcused(facts[index - 1]) ? { ...fact, continues: false } : fact;
  });
}

function saying(record: string, renames: Renames): (run: Run) => boolean {
  const holds = holding(factsOf(record));
  const { heading, corrections } = readRecord(record, 1);
  const formerNames = corrections.map(nameKey);
  return (run) => {
    const [fact] = run;
    if (fact.field === 'heading') {
      return (
        isNumbered(nameKey(heading), fact.key) ||
        formerNames.some((line) => line.includes(fact.key))
      );
    }
    const renamed = isLink(fact) ? renames.get(fact.key) : undefined;
    return holds(run) || (renamed !== undefined && holds([{ ...fact, key: headingKey(renamed) }]));
  };
}

function lostTargets(before: Outline, after: Outline, remaining: Set<string>): Loss[] {
  const targets = citedHeadings(new Draft(after)).map(headingKey);
  const dangling = new Set(targets.filter((key) => !remaining.has(key)));
  return (dangling.size > 0 ? before.records : [])
    .filter((block) => dangling.has(headingKey(headingOf(before, block))))
    .map(({ line }) => ({
      line,
      text: 'this record, which knowledge or another record still points to',
    }));
}
