import { replaceField, removeLinks } from './edit-record.js';
import { contentFields, isOfKind } from './fields.js';
import { slots } from './slots.js';
import { removeLines, replaceRange } from '../text/lines.js';
import { splitList } from '../text/split-list.js';
import { statements } from '../text/statements.js';
import { factKey, type Fact } from './facts.js';

interface Range {
  start: number;
  end: number;
}

/**
 * A record's text without some whole statements, keywords or paths, or nothing if it lacks one of them. Part of a
 * statement cannot go, as the rest might then say the opposite.
 */
export function removeStatements(record: string, text: string): string | undefined {
  const parts = statements(text);
  return (parts.length > 0 ? parts : [text]).reduce<string | undefined>(
    (edited, statement) => edited && removeStatement(edited, factKey(statement)),
    record,
  );
}

/** The same for one statement, by its key, and if `field` is given only from there. */
function removeStatement(record: string, key: string, field?: string): string | undefined {
  const all = slots(record);
  for (const slot of all.filter((each) => !field || each.field === field)) {
    const value = record.slice(slot.start, slot.end);
    const parts = isOfKind(slot.field, 'list') ? splitList(value) : statements(value);
    const index = parts.findIndex((part) => factKey(part) === key);
    if (index < 0) continue;

    if (parts.length === 1) {
      const own = contentFields.find((name) => name === slot.field);
      const isWholeField = own && all.filter((other) => other.field === own).length === 1;
      return isWholeField
        ? replaceField(record, own, '')
        : removeLines(record, slot.entry.start, slot.entry.end);
    }
    const { start, end } = rangeWithSeparator(value, parts, index);
    return replaceRange(record, slot.start + start, slot.start + end, '');
  }
  return undefined;
}

/** Where a part stands with the separator after it, or for the last part the one before. */
function rangeWithSeparator(value: string, parts: string[], index: number): Range {
  const ranges: Range[] = [];
  for (const part of parts) {
    const start = value.indexOf(part, ranges.at(-1)?.end);
    ranges.push({ start, end: start + part.length });
  }
  const own = ranges[index] as Range;
  const next = ranges[index + 1];
  if (next) return { start: own.start, end: next.start };
  return { start: ranges[index - 1]?.end ?? own.start, end: own.end };
}

/** A record's text without some of its facts. */
export function withoutFacts(record: string, facts: Fact[]): string {
  return facts.reduce((text, fact) => {
    if (isOfKind(fact.field, 'link')) return removeLinks(text, fact.field, fact.text);
    return removeStatement(text, fact.key, fact.field) ?? text;
  }, record);
}
