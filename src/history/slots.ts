import { maskCodeSpans } from '../text/code-spans.js';
import { entries, type Entry } from './entries.js';
import { labels, type Field, type Label } from './fields.js';

/** Where a value stands in a record's text. One line may hold several: problem, conclusion and verification. */
export interface Slot {
  /** `notes` is anything without a known label: prose, code, other labels. */
  field: Field | 'notes';
  /** The label of the line that holds it. */
  label?: Label;
  start: number;
  end: number;
  entry: Entry;
}

const labelNamed = new Map<string, Label>(
  Object.entries(labels).map(([label, name]) => [name, label as Label]),
);
labelNamed.set('关键字', 'keywords');

/** A few Chinese characters and a colon, perhaps in bold that ends before or after the colon. */
const labelOpening =
  /^(\*\*|__)?([\u4e00-\u9fff]{2,7})(?:\1[^\S\n]*[:：]|[^\S\n]*[:：][^\S\n]*\1)[^\S\n]*/;
/** The verification's label, perhaps in bold, at a value's start or after a semicolon. */
const verification = new RegExp(
  String.raw`(?:^|[^\S\n]*[；;]\s*)(?:\*\*)?${labels.verified}(?:\*\*)? ?[:：](?:\*\*)?[^\S\n]*`,
);
const writtenArrow = /\s→\s+/;
/** What people type in its place. */
const typedArrow = /\s?→\s*|\s[-=]>\s+/;

/** The values in a record's text, in order. */
export function slots(text: string): Slot[] {
  const [, ...belowHeading] = entries(text, (line) => Boolean(readLabel(line)));
  return belowHeading.flatMap((entry) => slotsOfEntry(text, entry));
}

function slotsOfEntry(text: string, entry: Entry): Slot[] {
  const { label, length = 0 } = readLabel(text.slice(entry.contentStart, entry.end)) ?? {};
  const whole = { label, start: entry.contentStart + length, end: entry.end, entry };
  if (label === 'short')
    return splitArrow(text, splitVerification(text, { ...whole, field: 'conclusion' }));
  const slot: Slot = { ...whole, field: label ?? 'notes' };
  return label === 'output' ? splitVerification(text, slot) : [slot];
}

function readLabel(line: string): { label: Label; length: number } | undefined {
  const match = labelOpening.exec(line);
  const label = labelNamed.get(match?.[2] ?? '');
  return match && label ? { label, length: match[0].length } : undefined;
}

function splitVerification(text: string, slot: Slot): [Slot, ...Slot[]] {
  const match = verification.exec(maskCodeSpans(text.slice(slot.start, slot.end)));
  if (!match) return [slot];
  const at = slot.start + match.index;
  return [
    { ...slot, end: at },
    { ...slot, field: 'verified', start: at + match[0].length },
  ];
}

function splitArrow(text: string, [slot, ...rest]: [Slot, ...Slot[]]): Slot[] {
  const value = maskCodeSpans(text.slice(slot.start, slot.end));
  const arrow = writtenArrow.exec(value) ?? typedArrow.exec(value);
  if (!arrow) return [slot, ...rest];
  const at = slot.start + arrow.index;
  return [
    { ...slot, field: 'problem', end: at },
    { ...slot, start: at + arrow[0].length },
    ...rest,
  ];
}
