import { addLine, appendToField, replaceField, replaceHeading } from '../history/edit-record.js';
import { writeCorrection } from '../history/changes.js';
import { listFields, textFields } from '../history/fields.js';
import { inert } from '../history/inert.js';
import { readRecord, type Content, type HistoryRecord } from '../history/record.js';
import { normalise } from '../text/normalise.js';
import { coverage, features } from '../text/similarity.js';
import { newStatements, statements } from '../text/statements.js';

type Addition = [field: keyof Content, value: string | string[]];

/** Adds to a record's text whatever it does not say yet. */
export function amend(text: string, content: Partial<Content>): string {
  return additions(readRecord(text, 1), content).reduce(
    (edited, [field, value]) => appendToField(edited, field, value),
    text,
  );
}

/** Replaces the given fields, keeping what each said under `更正前`. */
export function correct(text: string, content: Partial<Content>): string {
  const record = readRecord(text, 1);
  for (const field of [...listFields, ...textFields]) {
    const value = content[field];
    const old = asText(record[field]);
    if (value === undefined || normalise(asText(value)) === normalise(old)) continue;
    text = replaceField(text, field, value);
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

/** Whether a record already says all this. Another wording of the topic is no news, but another name in it is. */
export function covers(record: HistoryRecord, topic: string, content: Partial<Content>): boolean {
  if (record.supersededBy || additions(record, content).length > 0) return false;
  const known = features(
    [record.topic, ...record.keywords, record.problem, record.conclusion].join('，'),
  );
  const words = features(topic);
  const namesSomethingElse = [...words].some((word) => /[0-9a-z]/.test(word) && !known.has(word));
  return (
    normalise(topic) === normalise(record.topic) ||
    (!namesSomethingElse && coverage(words, known) >= 0.5)
  );
}

function additions(record: Content, content: Partial<Content>): Addition[] {
  const lists = listFields.map((field): Addition => {
    const known = new Set(record[field].map(normalise));
    return [field, (content[field] ?? []).filter((item) => !known.has(normalise(item)))];
  });
  const texts = textFields.map((field): Addition => {
    const value = content[field] ?? '';
    const fresh = newStatements(value, record[field]);
    return [
      field,
      fresh.length === statements(value).length && fresh.length > 0 ? value : fresh.join('；'),
    ];
  });
  return [...lists, ...texts].filter(([, value]) => value.length > 0);
}

function asText(value: string | string[]): string {
  return Array.isArray(value) ? value.join('、') : value;
}
