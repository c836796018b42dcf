import { linkRecords } from '../../archive/link-records.js';
import { addItems } from '../../archive/revise.js';
import { writeCorrection } from '../../history/changes.js';
import { addLine, replaceHeading } from '../../history/edit-record.js';
import { formatHeading, headingText, parseHeading, stampOf } from '../../history/heading.js';
import { inert } from '../../history/inert.js';
import { Refusal } from '../../errors.js';
import { readRecord } from '../../history/record.js';
import { excusedFacts } from './excuses.js';
import { assertSameStanding, joinRecords } from '../../archive/merge-records.js';
import type { StepOf } from './plan.js';
import { isSurelyOlder } from './record-order.js';
import { removeStatements } from '../../history/remove-statements.js';
import type { Workbench } from './workbench.js';

const reasonWords = {
  duplicate: 'a duplicate',
  placeholder: 'a placeholder',
  sensitive: 'sensitive data',
  'wrong-guess': 'a wrong guess',
};

export function merge(bench: Workbench, { records, into }: StepOf<'merge'>): void {
  const target = bench.target(into);
  // Listing the record that stays among the others is a natural way to write it.
  const sources = records.filter((ref) => ref !== into);
  if (sources.length === 0)
    throw new Refusal(`A merge into ${into} needs another record in \`records\`.`);
  for (const ref of sources) {
    bench.report.push(`Merged ${bench.name(bench.original(ref))} into ${bench.name(target)}.`);
    const source = bench.remove(ref, target);
    assertSameStanding(bench.draft.record(target), readRecord(source, 1));
    bench.draft.edit(target, (text) => joinRecords(text, source));
  }
}

export function remove(bench: Workbench, step: StepOf<'delete'>): void {
  const { record, reason, of, text } = step;
  const block = bench.original(record);
  const name = bench.name(block);
  const old = bench.draft.text(block);
  if (reason === 'duplicate' && text && of)
    throw new Refusal(
      `A statement is a duplicate only within its own record. To join ${record} and ${of}, merge them.`,
    );
  bench.excused.set(block, [...(bench.excused.get(block) ?? []), ...excusedFacts(old, step)]);

  if (text) {
    const rest = removeStatements(old, text);
    if (!rest)
      throw new Refusal(`\`text\` must quote whole statements of ${record}, word for word.`);
    bench.draft.edit(block, () => rest);
    const lines = reason === 'wrong-guess' ? bench.quoted : bench.report;
    lines.push(`Deleted from ${name}, as ${reasonWords[reason]}: ${text}`);
    return;
  }
  if (reason === 'duplicate' && !of)
    throw new Refusal(`Deleting ${record} needs \`of\`: the copy that stays.`);
  bench.remove(record, of ? bench.target(of) : undefined);
  if (reason !== 'duplicate') bench.discarded.add(block);
  const line = `Deleted ${name} as ${reasonWords[reason]}`;
  if (reason === 'duplicate' || reason === 'placeholder') bench.report.push(`${line}.`);
  else bench.quoted.push(`${line}:\n${old.trimEnd().replaceAll('\r', '').replace(/^/gm, '  > ')}`);
}

/** The parts that the new heading leaves out stay as they were. With no heading, a repeated one gets a number. */
export function rename(bench: Workbench, step: StepOf<'rename'>): void {
  const block = bench.target(step.record);
  if (!step.heading) {
    bench.toNumber.add(block);
    return;
  }
  const old = bench.draft.record(block);
  const given = parseHeading(headingText(step.heading));
  const heading = {
    ...old,
    ...given,
    topic: given.topic ? inert(given.topic, 'topic') : old.topic,
  };
  if (formatHeading(heading) === old.heading) return;
  bench.draft.edit(block, (text) => {
    const renamed = replaceHeading(text, heading);
    const correction = writeCorrection({ of: 'heading', was: old.heading });
    return old.heading ? addLine(renamed, 'corrections', correction) : renamed;
  });
  bench.report.push(`Renamed "${old.heading}" to ${bench.name(block)}.`);
}

export function link(bench: Workbench, step: StepOf<'supersede' | 'close'>): void {
  const earlier = bench.target(step.record);
  const later = bench.target(step.by);
  if (isSurelyOlder(stampOf(bench.draft.record(later)), stampOf(bench.draft.record(earlier)))) {
    throw new Refusal(
      `${step.by} is older than ${step.record}, so it cannot ${step.do} it. \`by\` is the newer one.`,
    );
  }
  linkRecords(bench.draft, earlier, step.do === 'close' ? 'closedBy' : 'supersededBy', later);
  bench.report.push(`Marked ${bench.name(earlier)} as ${step.do}d by ${bench.name(later)}.`);
}

export function alias(bench: Workbench, { record, aliases }: StepOf<'alias'>): void {
  const block = bench.target(record);
  const old = bench.draft.text(block);
  bench.draft.edit(block, (text) => addItems(text, 'keywords', aliases));
  if (bench.draft.text(block) !== old) bench.report.push(`Added aliases to ${bench.name(block)}.`);
}
