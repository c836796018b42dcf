import { isOfKind } from '../history/fields.js';
import { readRecord } from '../history/record.js';
import { slots, type Slot } from '../history/slots.js';
import { lineEnd } from '../history/fences.js';
import type { PageRecord } from './page-data.js';

/** Unlike a search hit, a page has room for prose, tables and code in the lines that they were written in. */
export function pageRecord(given: string, line: number): PageRecord {
  const text = given.replaceAll('\r\n', '\n');
  const record: PageRecord = readRecord(text, line);
  const labelled = slots(text).filter(({ label }) => label);
  const rest = textBetween(text, labelled);
  record.notes = rest ? [rest] : [];
  for (const [field, own] of Map.groupBy(labelled, (slot) => slot.field)) {
    const value = own.map((slot) => valueOf(text, slot)).join('\n\n');
    if (isOfKind(field, 'text') && value.includes('\n'))
      record.written = { ...record.written, [field]: value };
  }
  return record;
}

/** All that stands below the heading and in no field. */
function textBetween(text: string, labelled: Slot[]): string {
  const starts = [lineEnd(text, 0), ...labelled.map(({ entry }) => entry.end)];
  return starts
    .map((start, index) => text.slice(start, labelled[index]?.entry.start))
    .filter((piece) => piece.trim())
    .join('\n')
    .replace(/^\n+/, '')
    .trimEnd();
}

/** The further lines of a list item are indented to its content. */
function valueOf(text: string, { start, end, entry }: Slot): string {
  const indent = new RegExp(`\\n(?:\\t| {0,${entry.contentStart - entry.start}})`, 'g');
  return text.slice(start, end).replace(indent, '\n');
}
