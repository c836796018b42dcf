import { citation } from '../../history/edit-knowledge.js';
import { replaceHeading } from '../../history/edit-record.js';
import { formatHeading, headingIn, numberedTopic, headingKey } from '../../history/heading.js';
import { placeItems } from '../../history/knowledge.js';
import { headingOf, type Block } from '../../history/outline.js';
import { relink, relinkRecord, type Renames, citedHeadings } from '../../history/relink.js';
import { slots } from '../../history/slots.js';
import { Refusal } from '../../errors.js';
import { groupBy } from '../../text/group-by.js';
import { removeLines, replaceRange } from '../../text/lines.js';
import { isLink } from '../../history/facts.js';
import type { StepOf } from './plan.js';
import type { Workbench } from './workbench.js';

/** The keys that records had, by block. A record whose heading was masked has had two. */
export type FormerKeys = ReadonlyMap<Block, string[]>;

/** Once headings have changed or gone: keeps them unique, and points every link at the heading that now stands. */
export function settleLinks(
  bench: Workbench,
  formerKeys: FormerKeys,
  mends: StepOf<'relink'>[],
): Renames {
  const { draft } = bench;
  const standing = makeUnique(bench, formerKeys);
  const renames = new Map<string, string>();
  for (const [block, keys] of formerKeys) {
    const heir = bench.heirOf(block);
    for (const key of keys)
      if (heir && !standing.has(key)) renames.set(key, draft.record(heir).heading);
  }
  const cited = new Set(mends.length > 0 ? citedHeadings(draft).map(headingKey) : []);
  for (const { from, to } of mends) {
    if (standing.has(headingKey(from)))
      throw new Refusal(`"${from}" names a record. "relink" mends only broken links.`);
    if (!cited.has(headingKey(from)))
      throw new Refusal(`Nothing links to "${from}". Quote the link as \`audit\` does.`);
    renames.set(headingKey(from), draft.record(bench.target(to)).heading);
    bench.report.push(`Pointed the links to "${from}" at ${bench.name(bench.target(to))}.`);
  }
  if (renames.size === 0) return renames;

  relink(draft, renames);
  const newHeadings = new Set(renames.values());
  for (const block of draft.history.knowledge)
    draft.edit(block, (text) => citeOnce(text, newHeadings));
  for (const block of formerKeys.keys()) {
    if (bench.removed.has(block)) continue;
    draft.edit(block, (text) => linkOnce(relinkRecord(text, renames)));
    const { heading, supersededBy, closedBy } = draft.record(block);
    if (newHeadings.has(heading) && [supersededBy, closedBy].includes(heading))
      throw new Refusal(
        `"${heading}" would supersede or close itself. Records that are linked stay apart.`,
      );
  }
  return renames;
}

/** Numbers each changed heading that another record has already. Returns the keys of all records that stand. */
function makeUnique(
  { draft, removed, toNumber, report }: Workbench,
  formerKeys: FormerKeys,
): Set<string> {
  const standing = new Set<string>();
  const changed: Block[] = [];
  for (const block of draft.history.records.filter((record) => !removed.has(record))) {
    const key = headingKey(headingOf(draft.history, block));
    const isRenamed = formerKeys.has(block) && headingKey(headingIn(draft.text(block))) !== key;
    if (isRenamed || toNumber.has(block)) changed.push(block);
    else standing.add(key);
  }
  const lastNumbers = new Map<string, number>();
  for (const block of changed) {
    const old = headingIn(draft.text(block));
    const heading = { ...old };
    let number = lastNumbers.get(headingKey(old)) ?? 1;
    while (standing.has(headingKey(heading))) {
      number++;
      heading.topic = numberedTopic(old.topic, number);
    }
    lastNumbers.set(headingKey(old), number);
    standing.add(headingKey(heading));
    if (heading.topic === old.topic) continue;
    draft.edit(block, (text) => replaceHeading(text, heading));
    report.push(`Numbered a repeated heading: "${formatHeading(heading)}".`);
  }
  return standing;
}

/** Two merged records may have pointed to two others that are now one as well. */
function linkOnce(record: string): string {
  const links = groupBy(
    slots(record).filter(isLink),
    ({ field, start, end }) => field + headingKey(record.slice(start, end)),
  );
  const repeats = [...links.values()].flatMap(([, ...later]) => later);
  return repeats
    .sort((a, b) => b.start - a.start)
    .reduce((text, { entry }) => removeLines(text, entry.start, entry.end), record);
}

/** An item that cited two records cites the same one twice after their merge. */
function citeOnce(text: string, headings: Set<string>): string {
  return placeItems(text, 1).reduceRight((edited, { item, entry }) => {
    const repeated = item.sources.filter(
      (source, at) => headings.has(source) && item.sources.indexOf(source) < at,
    );
    const once = repeated.reduce(
      (own, source) => own.replace(citation(source), ''),
      text.slice(entry.start, entry.end),
    );
    return repeated.length > 0 ? replaceRange(edited, entry.start, entry.end, once) : edited;
  }, text);
}
