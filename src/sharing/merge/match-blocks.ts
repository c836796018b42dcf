import { formerHeadings } from '../../history/changes.js';
import { labels } from '../../history/fields.js';
import { headingKey } from '../../history/heading.js';
import type { Matching } from './align.js';
import { bodyOf, decode, isSubsection, recordWith, type Part } from './blocks.js';
import { beganAsOne } from './merge-record.js';
import { anyOf, type Row, type Versions } from './pieces.js';

const ofRecords =
  (key: (part: Part) => string | undefined) =>
  (part: Part): string | undefined =>
    part.kind === 'record' ? key(part) : undefined;

/** How a block is known again in another version, though it was amended, numbered, renamed or re-dated there. */
export const matching: Matching<Part> = {
  keys: [
    wholeText,
    // An earlier step of a rebase may have numbered it, and left its heading to another record.
    ofRecords((part) => part.title.family + bodyOf(part)),
    ({ kind, title }) => (kind === 'record' || kind === 'other' ? `${kind} ${title.name}` : kind),
    ofRecords(firstName),
    (part) => (bodyOf(part) && `${part.kind} ${part.title.stamp}${bodyOf(part)}`) || undefined,
    ofRecords((part) => (bodyOf(part) ? part.title.heading.topic + bodyOf(part) : undefined)),
  ],
  areOneAddition: (ours, theirs) =>
    ours.kind === 'record'
      ? ours.title.family === theirs.title.family &&
        (bodyOf(ours) === bodyOf(theirs) || beganAsOne(decode(ours.text), decode(theirs.text)))
      : ours.kind !== 'other' || ours.title.name === theirs.title.name,
};

/** Records go by time, ties by heading. They stay above other text, and a subsection above the next section. */
export function goesBefore(theirs: Part, ours: Part): boolean {
  if (theirs.kind !== 'record' || ours.kind !== 'record') return rankOf(theirs) < rankOf(ours);
  const [a, b] = [theirs.title, ours.title];
  return a.stamp === b.stamp ? a.name < b.name : a.stamp > b.stamp;
}

/** Sorts each run of records, unless the history was out of order and neither side mended that. */
export function inTimeOrder(woven: Row<Part>[], rows: Versions<Row<Part>[]>): Row<Part>[] {
  const isSorted = (version: keyof Row): boolean =>
    rows[version].every(({ [version]: part }) => {
      const above = part?.previous as Part | undefined;
      return (
        part?.kind !== 'record' || above?.kind !== 'record' || above.title.stamp >= part.title.stamp
      );
    });
  if (!isSorted('base') && !isSorted('ours') && !isSorted('theirs')) return woven;

  const runs: Row<Part>[][] = [[]];
  for (const row of woven) {
    if (anyOf(row).kind === 'record') runs.at(-1)?.push(row);
    else runs.push([row], []);
  }
  const stampOf = (row: Row<Part>): string => anyOf(row).title.stamp;
  return runs.flatMap((run) =>
    run.sort((a, b) => Number(stampOf(a) < stampOf(b)) - Number(stampOf(a) > stampOf(b))),
  );
}

function wholeText({ kind, text, title }: Part): string | undefined {
  if (kind === 'record') return text;
  return kind === 'other' ? `${title.name}\n${text}` : undefined;
}

/** A corrected record keeps what it was called. */
function firstName(part: Part): string {
  const record = recordWith(labels.corrections, part);
  const [first] = record ? formerHeadings(record) : [];
  return first === undefined ? part.title.name : headingKey(first);
}

function rankOf({ kind, text }: Part): number {
  return kind === 'other' && !isSubsection(text)
    ? 5
    : ['head', 'knowledge', 'intro', 'record', 'other'].indexOf(kind);
}
