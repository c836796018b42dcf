import { replaceField } from '../../history/edit-record.js';
import { listFields, textFields } from '../../history/record.js';
import { slots } from '../../history/slots.js';
import { removeLines, replaceRange } from '../../text/lines.js';
import { splitList } from '../../text/split-list.js';
import { statements } from '../../text/statements.js';
import { factKey } from './facts.js';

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

function removeStatement(record: string, key: string): string | undefined {
  const all = slots(record);
  for (const slot of all) {
    const value = record.slice(slot.start, slot.end);
    const parts = listFields.some((field) => field === slot.field)
      ? splitList(value)
      : statements(value);
    const index = parts.findIndex((part) => factKey(part) === key);
    if (index < 0) continue;

    if (parts.length === 1) {
      const field = [...listFields, ...textFields].find((name) => name === slot.field);
      const isWholeField = field && all.filter((other) => other.field === field).length === 1;
      return isWholeField
        ? replaceField(record, field, '')
        : removeLines(record, slot.entry.start, slot.entry.end);
    }
    let end = slot.start;
    const ranges = parts.map((part) => {
      const start = record.indexOf(part, end);
      return { start, end: (end = start + part.length) };
    });
    // One separator goes with it: the one after, or for the last statement the one before.
    const next = ranges[index + 1];
    return replaceRange(
      record,
      (next ? ranges[index]?.start : ranges[index - 1]?.end) ?? end,
      next?.start ?? end,
      '',
    );
  }
  return undefined;
}
