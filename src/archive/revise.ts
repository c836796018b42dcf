import {
  addLine,
  appendToField,
  replaceField,
  replaceHeading,
  removeLinks,
} from '../history/edit-record.js';
import { writeCorrection } from '../history/changes.js';
import { listFields, textFields, type ListField } from '../history/fields.js';
import { marks } from '../history/format.js';
import { inert } from '../history/inert.js';
import { readRecord, type Content } from '../history/record.js';
import { holdsRun, restAfter, statementKeys } from '../text/statements.js';
import { wording } from '../text/wording.js';

/**
 * Adds each text whole, and the list items that are new. Only a repeat of what the field ends with
 * is left out: the same words further up may have been reversed since.
 */
export function amend(text: string, content: Partial<Content>): string {
  const record = readRecord(text, 1);
  for (const field of listFields) text = addItems(text, field, content[field] ?? []);
  for (const field of textFields) {
    const added = newPart(record[field], content[field] ?? '');
    if (added) text = appendToField(text, field, added);
    if (added && field === 'remaining') text = removeLinks(text, 'closedBy');
  }
  return text;
}

export function addItems(text: string, field: ListField, items: string[]): string {
  const known = new Set(readRecord(text, 1)[field].map(wording));
  const added = items.filter((item) => !known.has(wording(item)));
  return added.length > 0 ? appendToField(text, field, added) : text;
}

/** A caller may give the old text again with more after it. */
function newPart(old: string, given: string): string {
  const keys = statementKeys(given);
  if (keys.length === 0) return given;
  const endsWithIt = holdsRun(statementKeys(old).slice(-keys.length), keys);
  return endsWithIt ? '' : (restAfter(old, given) ?? given);
}

/** Replaces the given fields, keeping what each said under `更正前`. */
export function correct(text: string, content: Partial<Content>): string {
  const record = readRecord(text, 1);
  for (const field of [...listFields, ...textFields]) {
    const value = content[field];
    const old = asText(record[field]);
    if (value === undefined || wording(asText(value)) === wording(old)) continue;
    text = replaceField(text, field, value);
    if (field === 'remaining' && value.length > 0) text = removeLinks(text, 'closedBy');
    if (old) text = addLine(text, 'corrections', writeCorrection({ of: field, was: inert(old) }));
  }
  return text;
}

/** Gives a record another topic, which must be inert, and keeps the old one under `更正前`. */
export function correctTopic(text: string, topic: string): string {
  const record = readRecord(text, 1);
  const renamed = replaceHeading(text, { ...record, topic });
  return record.topic
    ? addLine(renamed, 'corrections', writeCorrection({ of: 'topic', was: inert(record.topic) }))
    : renamed;
}

function asText(value: string | string[]): string {
  return Array.isArray(value) ? value.join(marks.list) : value;
}
