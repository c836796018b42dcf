import { countLineBreaks, lineEndingOf, removeLines, replaceRange } from '../text/lines.js';
import { flatten } from './entries.js';
import { lineEnd } from './fences.js';
import { labels, lineOrder, type Label } from './fields.js';
import { formatHeading, type Heading } from './heading.js';
import { canContinueAt } from './parse-markdown.js';
import { readRecord, saysNothing, type Content } from './record.js';
import { slots, type Slot } from './slots.js';
import { fitsShortForm, writeLine, writeValue } from './write-record.js';

// Each edit takes a record's text and returns it with only the bytes changed that must change.

type Value = string | string[];

/** Adds to a field: list items after `、`, text after `；`. */
export function appendToField(text: string, field: keyof Content, value: Value): string {
  const record = readRecord(text, 1);
  const grown = {
    ...record,
    [field]: Array.isArray(value) ? value : `${String(record[field])}；${value}`,
  };
  if (!fitsShortForm(grown)) text = growShortForm(text);

  const all = slots(text);
  const slot = all.findLast((candidate) => candidate.field === field);
  const carrier =
    field === 'verified'
      ? all.findLast(({ label }) => label === 'output' || label === 'short')
      : undefined;
  const target = slot ?? carrier;
  if (target && isOneLine(text, target) && canContinueAt(text, target.end)) {
    const markdown = writeValue(field, value, target.label === 'short');
    const old = text.slice(target.start, target.end);
    if (!slot)
      return replaceRange(
        text,
        target.end,
        target.end,
        `${old && '；'}${labels.verified}：${markdown}`,
      );
    if (saysNothing(old)) return fill(text, slot, markdown);
    return replaceRange(text, slot.end, slot.end, (Array.isArray(value) ? '、' : '；') + markdown);
  }
  const markdown = writeValue(field, value);
  return field === 'verified'
    ? addLine(text, 'output', `${labels.verified}：${markdown}`)
    : addLine(text, field, markdown);
}

/** Gives a field a new value, in place of every old one. An empty value removes the field. */
export function replaceField(text: string, field: keyof Content, value: Value): string {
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
  const labelled = slots(text).filter((slot) => slot.label);
  const above = labelled.findLast(
    (slot) => slot.label && lineOrder.indexOf(slot.label) <= lineOrder.indexOf(label),
  )?.entry;
  const neighbour = above ?? labelled[0]?.entry;
  const eol = lineEndingOf(text);
  const line = writeLine(label, markdown, bulletOf(text, neighbour?.start));
  if (above) return insertAfterLine(text, above.end, eol + line);
  if (neighbour) return replaceRange(text, neighbour.start, neighbour.start, line + eol);
  // Free text follows, which must not run on into the new item.
  const followedByText = /^\n[^\r\n]/.test(text.slice(lineEnd(text, 0)));
  return insertAfterLine(text, 0, eol + eol + line + (followedByText ? eol : ''));
}

export function replaceHeading(text: string, heading: Heading): string {
  return replaceRange(
    text,
    0,
    text.slice(0, lineEnd(text, 0)).trimEnd().length,
    `### ${formatHeading(heading)}`,
  );
}

/** Turns the short form's one line into the long form's lines, leaving the values as they are. */
export function growShortForm(text: string): string {
  for (const slot of slots(text).reverse()) {
    if (slot.label !== 'short') continue;
    const before = slots(text).findLast(
      ({ entry, end }) => entry.start === slot.entry.start && end <= slot.start && end < slot.end,
    );
    const label = slot.field === 'verified' ? 'output' : (slot.field as Label);
    if (before) {
      const line = writeLine(
        label,
        label === 'output' ? `${labels.verified}：` : '',
        bulletOf(text, slot.entry.start),
      );
      text = replaceRange(text, before.end, slot.start, lineEndingOf(text) + line);
    } else {
      const at = text.indexOf(labels.short, slot.entry.start);
      text = replaceRange(text, at, at + labels.short.length, labels[label]);
    }
  }
  return text;
}

function fill(text: string, slot: Slot, markdown: string): string {
  const beforeVerification = slot.start === slot.end && slot.end < slot.entry.end;
  return replaceRange(text, slot.start, slot.end, beforeVerification ? `${markdown}；` : markdown);
}

function clear(text: string, slot: Slot): string {
  const neighbour = slots(text).findLast(
    (other) =>
      other.entry.start === slot.entry.start &&
      other.field !== slot.field &&
      flatten(text.slice(other.start, other.end)),
  );
  if (!neighbour) return removeLines(text, slot.entry.start, slot.entry.end);
  if (slot.field === 'verified') return replaceRange(text, neighbour.end, slot.end, '');
  return replaceRange(
    text,
    slot.start,
    neighbour.start,
    neighbour.field === 'verified' ? `${labels.verified}：` : '',
  );
}

function isOneLine(text: string, { entry }: Slot): boolean {
  return countLineBreaks(text.slice(entry.start, entry.end)) === 0;
}

function bulletOf(text: string, start: number | undefined): string {
  return (
    (start === undefined ? undefined : /^ *[-*+](?= )/.exec(text.slice(start, start + 8))?.[0]) ??
    '-'
  );
}

function insertAfterLine(text: string, offset: number, addition: string): string {
  const end = lineEnd(text, offset);
  const at = text[end - 1] === '\r' ? end - 1 : end;
  return replaceRange(text, at, at, addition);
}
