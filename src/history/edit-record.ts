import { countLineBreaks, lineEndingOf, removeLines, replaceRange } from '../text/lines.js';
import { jointBetween } from '../text/statements.js';
import { bulletOf, flatten } from './entries.js';
import { lineEnd } from './fences.js';
import { labels, lineOrder, type ContentField, type Label, type LinkField } from './fields.js';
import { marks } from './format.js';
import { headingKey, type Heading } from './heading.js';
import { canContinueAt } from './parse-markdown.js';
import { readRecord, saysNothing } from './record.js';
import { slots, type Slot } from './slots.js';
import {
  fitsShortForm,
  labelled,
  withVerification,
  writeHeadingLine,
  writeLine,
  writeValue,
} from './write-record.js';

// Each edit takes a record's text and returns it with only the bytes changed that must change.

type Value = string | string[];

/** Adds to a field: on its line where that is safe, else on a line of its own. */
export function appendToField(text: string, field: ContentField, value: Value): string {
  const record = readRecord(text, 1);
  const joint = Array.isArray(value) ? marks.list : jointBetween(String(record[field]), value);
  const grown = Array.isArray(value) ? value : String(record[field]) + joint + value;
  if (!fitsShortForm({ ...record, [field]: grown })) text = growShortForm(text);

  const target = slotToContinue(text, field);
  if (!target) {
    const markdown = writeValue(field, value);
    if (field === 'verified') return addLine(text, 'output', labelled(field, markdown));
    return addLine(text, field, markdown);
  }
  const markdown = writeValue(field, value, target.label === 'short');
  const old = text.slice(target.start, target.end);
  if (target.field !== field)
    return replaceRange(text, target.start, target.end, withVerification(old, markdown));
  if (saysNothing(old)) return fill(text, target, markdown);
  return replaceRange(text, target.end, target.end, joint + markdown);
}

/** The field's last value or, for a first verification, the value that it follows. */
function slotToContinue(text: string, field: ContentField): Slot | undefined {
  const all = slots(text);
  let slot = all.findLast((candidate) => candidate.field === field);
  if (field === 'verified')
    slot ??= all.findLast(({ label }) => label === 'output' || label === 'short');
  return slot && isOneLine(text, slot) && canContinueAt(text, slot.end) ? slot : undefined;
}

/** Gives a field a new value, in place of every old one. An empty value removes the field. */
export function replaceField(text: string, field: ContentField, value: Value): string {
  if (!fitsShortForm({ ...readRecord(text, 1), [field]: value })) text = growShortForm(text);
  const [first, ...rest] = slots(text).filter((slot) => slot.field === field);
  if (!first) return value.length > 0 ? appendToField(text, field, value) : text;
  for (const slot of rest.reverse()) text = clear(text, slot);
  return value.length > 0
    ? fill(text, first, writeValue(field, value, first.label === 'short'))
    : clear(text, first);
}

/** Adds a labelled line in its usual place. `markdown` must be inert. */
export function addLine(text: string, label: Label, markdown: string): string {
  const withLabels = slots(text).filter((slot) => slot.label);
  const above = withLabels.findLast(
    (slot) => slot.label && lineOrder.indexOf(slot.label) <= lineOrder.indexOf(label),
  )?.entry;
  const neighbour = above ?? withLabels[0]?.entry;
  const eol = lineEndingOf(text);
  const line = writeLine(label, markdown, neighbour && bulletOf(text, neighbour));
  if (above) return insertAfterLine(text, above.end, eol + line);
  if (neighbour) return replaceRange(text, neighbour.start, neighbour.start, line + eol);
  // Free text follows, which must not run on into the new item.
  const followedByText = /^\n[^\r\n]/.test(text.slice(lineEnd(text, 0)));
  return insertAfterLine(text, 0, eol + eol + line + (followedByText ? eol : ''));
}

/** Removes the lines that link to this heading, or without one, all links of this kind. */
export function removeLinks(text: string, field: LinkField, heading?: string): string {
  const key = heading === undefined ? undefined : headingKey(heading);
  for (const { entry, start, end } of slots(text)
    .filter((slot) => slot.field === field)
    .reverse()) {
    if (key === undefined || headingKey(text.slice(start, end)) === key)
      text = removeLines(text, entry.start, entry.end);
  }
  return text;
}

export function replaceHeading(text: string, heading: Heading): string {
  const oldLine = text.slice(0, lineEnd(text, 0)).trimEnd();
  return replaceRange(text, 0, oldLine.length, writeHeadingLine(heading));
}

/** Turns the short form's one line into the long form's lines, leaving the values as they are. */
export function growShortForm(text: string): string {
  const all = slots(text).filter(({ label }) => label === 'short');
  // From the end, so that the offsets of earlier values stay true.
  for (const [index, slot] of [...all.entries()].reverse()) {
    const label = slot.field === 'verified' ? 'output' : (slot.field as Label);
    const previous = all[index - 1];
    if (previous?.entry === slot.entry) {
      const opening = slot.field === 'verified' ? labelled('verified', '') : '';
      const line = writeLine(label, opening, bulletOf(text, slot.entry));
      text = replaceRange(text, previous.end, slot.start, lineEndingOf(text) + line);
    } else {
      const at = text.indexOf(labels.short, slot.entry.start);
      text = replaceRange(text, at, at + labels.short.length, labels[label]);
    }
  }
  return text;
}

function fill(text: string, slot: Slot, markdown: string): string {
  const beforeVerification = slot.start === slot.end && slot.end < slot.entry.end;
  const value = beforeVerification ? markdown + marks.text : markdown;
  return replaceRange(text, slot.start, slot.end, value);
}

/** Removes a value, and with it its line unless another value stands there. */
function clear(text: string, slot: Slot): string {
  const neighbour = slots(text).findLast(
    (other) =>
      other.entry.start === slot.entry.start &&
      other.field !== slot.field &&
      flatten(text.slice(other.start, other.end)),
  );
  if (!neighbour) return removeLines(text, slot.entry.start, slot.entry.end);
  if (slot.field === 'verified') return replaceRange(text, neighbour.end, slot.end, '');
  const opening = neighbour.field === 'verified' ? labelled('verified', '') : '';
  return replaceRange(text, slot.start, neighbour.start, opening);
}

function isOneLine(text: string, { entry }: Slot): boolean {
  return countLineBreaks(text.slice(entry.start, entry.end)) === 0;
}

function insertAfterLine(text: string, offset: number, addition: string): string {
  const end = lineEnd(text, offset);
  const at = text[end - 1] === '\r' ? end - 1 : end;
  return replaceRange(text, at, at, addition);
}
