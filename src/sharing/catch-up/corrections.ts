import { formerHeadings, readCorrection } from '../../history/changes.js';
import { Draft } from '../../history/draft.js';
import { addLine, removeLinks, replaceField, replaceHeading } from '../../history/edit-record.js';
import { isOfKind, labels, type ContentField } from '../../history/fields.js';
import { headingKey } from '../../history/heading.js';
import { recordKeyed } from '../../history/known-as.js';
import { textOf, type Block, type Outline } from '../../history/outline.js';
import { readRecord, recordAt, type HistoryRecord } from '../../history/record.js';
import { relink } from '../../history/relink.js';
import { unwrapCodeSpans } from '../../text/code-spans.js';
import { splitList } from '../../text/split-list.js';
import { holdsWhole, joinTexts, restAfter } from '../../text/statements.js';
import { beganAsOne } from '../merge/merge-record.js';
import { ownRecordsHolding, surplus } from './copies.js';

/**
 * `copy` with the corrections that `other` has made to its records. After a squash or a cherry-pick
 * the base lacks such a record, and only its `更正前` lines tell which side is out of date.
 */
export function withCorrectionsOf(other: Outline, copy: Outline, base: Outline): Outline {
  const draft = new Draft(copy);
  const renames = new Map<string, string>();
  for (const block of ownRecordsHolding(other, labels.corrections, [copy, base])) {
    const corrected = recordAt(other, block);
    const formerKeys = formerHeadings(corrected)
      .map(headingKey)
      .filter((key) => !recordKeyed(other, key));
    const copyIn = (history: Outline): Block | undefined =>
      [headingKey(corrected), ...formerKeys].map((key) => recordKeyed(history, key)).find(Boolean);
    const twin = copyIn(copy);
    const original = copyIn(base);
    if (!twin) continue;
    // A merge with the base takes the corrections by itself.
    if (original && textOf(base, original).trimEnd() === draft.text(twin).trimEnd()) continue;

    const stale = draft.record(twin);
    const known = original ? recordAt(base, original).corrections : [];
    const news = surplus(
      surplus(corrected.corrections, stale.corrections),
      surplus(known, stale.corrections),
    );
    let text = withFieldsCorrected(draft.text(twin), corrected, news);
    if (stale.heading !== corrected.heading && beganAsOne(text, textOf(other, block))) {
      text = replaceHeading(text, corrected);
      renames.set(headingKey(stale), corrected.heading);
    }
    draft.edit(twin, () => text);
  }
  reopen(draft, other);
  if (renames.size > 0) relink(draft, renames);
  return draft.result();
}

function withFieldsCorrected(text: string, corrected: HistoryRecord, lines: string[]): string {
  for (const [field, own] of Map.groupBy(lines, (line) => readCorrection(line).of)) {
    if (!isOfKind(field, 'text') && !isOfKind(field, 'list')) continue;
    const value = correctedValue(
      readRecord(text, 1),
      corrected,
      field,
      readCorrection(own[0] as string).was,
    );
    if (value === undefined) continue;
    text = own.reduce(
      (edited, line) => addLine(edited, 'corrections', line),
      replaceField(text, field, value),
    );
  }
  return text;
}

/** The new value with whatever the stale copy has added, or nothing if that copy never said `was`. */
function correctedValue(
  stale: HistoryRecord,
  corrected: HistoryRecord,
  field: ContentField,
  was: string,
): string | string[] | undefined {
  if (isOfKind(field, 'list')) {
    const old = new Set(splitList(was).map(unwrapCodeSpans));
    const own = new Set(stale[field]);
    return own.isDisjointFrom(old)
      ? undefined
      : [...new Set(corrected[field]).union(own.difference(old))];
  }
  if (restAfter(stale[field], was) !== undefined) return corrected[field];
  const added = restAfter(was, stale[field]);
  if (added === undefined) return undefined;
  return holdsWhole(corrected[field], added)
    ? corrected[field]
    : joinTexts(corrected[field], added);
}

/** A record is not closed if the other side has given it work that the closing one never saw. */
function reopen(draft: Draft, other: Outline): void {
  for (const block of ownRecordsHolding(draft.history, labels.closedBy, [other])) {
    const before = recordAt(draft.history, block);
    const twin = recordKeyed(other, headingKey(before));
    const theirs = twin && recordAt(other, twin);
    if (theirs?.remaining && !theirs.closedBy && !holdsWhole(before.remaining, theirs.remaining)) {
      draft.edit(block, (text) => removeLinks(text, 'closedBy'));
    }
  }
}
