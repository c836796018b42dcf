import { joinRecords } from '../../archive/merge-records.js';
import { mergedHeadings, readCorrection } from '../../history/changes.js';
import { Draft } from '../../history/draft.js';
import { replaceField } from '../../history/edit-record.js';
import { isOfKind, labels, textFields, type TextField } from '../../history/fields.js';
import { headingKey, parseHeading, recordId } from '../../history/heading.js';
import { recordKeyed, recordKnownAs } from '../../history/known-as.js';
import { blocksHolding, textOf, type Outline } from '../../history/outline.js';
import { readRecord, recordAt, type HistoryRecord } from '../../history/record.js';
import type { Removals } from '../../history/removals.js';
import { joinTexts, statementKey, statements } from '../../text/statements.js';
import { surplus } from './copies.js';

/** `history` with what `copy` has since done to records that `history` has merged into others. */
export function withLateAdditions(
  copy: Outline,
  history: Outline,
  base: Outline,
  deleted: Removals,
): Outline {
  const draft = new Draft(history);
  for (const heir of blocksHolding(history, history.records, labels.corrections)) {
    for (const key of mergedHeadings(recordAt(history, heir)).map(headingKey)) {
      const block = recordKnownAs(copy, key);
      const original = recordKeyed(base, key);
      if (recordKeyed(history, key)) continue;
      if (!block && original && deleted.has(recordAt(base, original).id)) {
        draft.edit(heir, (old) => withoutDeleted(old, recordAt(base, original)));
      }
      if (!block) continue;
      const text = textOf(copy, block);
      const isMergedThereToo = mergedHeadings(readRecord(text, 1)).some(
        (heading) => headingKey(heading) === key,
      );
      if (isMergedThereToo || (original && textOf(base, original).trimEnd() === text.trimEnd()))
        continue;
      draft.edit(heir, (old) => withoutCorrected(old, text));
      draft.edit(heir, (old) => joinRecords(old, withoutKnownStart(text, old)));
    }
  }
  return draft.result();
}

/** The ids of the records that a version has merged into others or, with `into`, into one of those. */
export function mergedIds(history: Outline, into?: Set<string>): Set<string> {
  const heirs = blocksHolding(history, history.records, labels.corrections);
  const headings = heirs
    .map((block) => recordAt(history, block))
    .filter(({ id }) => !into || into.has(id))
    .flatMap(mergedHeadings);
  return new Set(headings.map((heading) => recordId(parseHeading(heading))));
}

/** The heir without the texts that the other record has corrected since. */
function withoutCorrected(heir: string, other: string): string {
  const news = surplus(readRecord(other, 1).corrections, readRecord(heir, 1).corrections);
  for (const { of, was } of news.map(readCorrection)) {
    if (isOfKind(of, 'text')) heir = withoutText(heir, of, was);
  }
  return heir;
}

/** The heir without the texts of a record that the other side has deleted. */
function withoutDeleted(heir: string, deleted: HistoryRecord): string {
  // A text that is all of a field is the heir's own too.
  const own = readRecord(heir, 1);
  return textFields
    .filter((field) => own[field] !== deleted[field])
    .reduce((text, field) => withoutText(text, field, deleted[field]), heir);
}

function withoutText(record: string, field: TextField, text: string): string {
  const own = statements(readRecord(record, 1)[field]);
  const { at, length } = longestStartIn(own, statements(text));
  return length > 0
    ? replaceField(record, field, own.toSpliced(at, length).reduce(joinTexts, ''))
    : record;
}

/** The heir may have been corrected since, and then holds the old words only under `更正前`. */
function withoutKnownStart(text: string, heir: string): string {
  const record = readRecord(text, 1);
  const held = readRecord(heir, 1);
  for (const field of textFields) {
    const former = held.corrections
      .map(readCorrection)
      .filter(({ of }) => of === field)
      .map(({ was }) => was);
    const own = statements(record[field]);
    const { length } = longestStartIn([held[field], ...former].flatMap(statements), own);
    if (length > 0) text = replaceField(text, field, own.slice(length).reduce(joinTexts, ''));
  }
  return text;
}

/** Where the most of `part`'s first statements stand in a row in `whole`. */
function longestStartIn(whole: string[], part: string[]): { at: number; length: number } {
  const wholeKeys = whole.map(statementKey);
  const partKeys = part.map(statementKey);
  let best = { at: 0, length: 0 };
  for (const at of wholeKeys.keys()) {
    const firstDifferent = partKeys.findIndex((key, offset) => wholeKeys[at + offset] !== key);
    const length = firstDifferent < 0 ? partKeys.length : firstDifferent;
    if (length > best.length) best = { at, length };
  }
  return best;
}
