import { type Label, listFields, textFields } from '../../src/history/fields.js';
import { emptyHistory } from '../../src/history/format.js';

import { writeLine } from '../../src/history/write-record.js';
import { countLineBreaks } from '../../src/text/lines.js';
import type { SetRecord } from './sets.js';

/** A history that holds the records, and the id of the record at each line. They are too long for `record`. */
export function historyOf(records: SetRecord[]): { text: string; idAt: Map<number, string> } {
  const idAt = new Map<number, string>();
  const successors = new Map(records.map((record) => [record.supersedes, record]));
  let text = `${emptyHistory('bench')}\n`;
  let line = 1 + countLineBreaks(text);
  for (const record of records.toSorted((a, b) => (b.time ?? '').localeCompare(a.time ?? ''))) {
    const block = blockOf(record, successors.get(record.id));
    idAt.set(line, record.id);
    text += block;
    line += countLineBreaks(block);
  }
  return { text, idAt };
}

function blockOf(record: SetRecord, successor: SetRecord | undefined): string {
  const values: [Label, string | undefined][] = [
    ['conclusion', record.text],
    ...listFields.map((field): [Label, string | undefined] => [field, record[field]?.join('、')]),
    ...textFields.map((field): [Label, string | undefined] => [field, record[field]]),
    ['supersededBy', successor && headingOf(successor)],
  ];
  const lines = values.flatMap(([label, value]) =>
    value ? writeLine(label, value.replace(/\s+/g, ' ')) : [],
  );
  return `### ${headingOf(record)}\n\n${lines.join('\n')}\n\n`;
}

function headingOf({ time, topic }: SetRecord): string {
  return [time, 'Codex', topic?.replace(/\s+/g, ' ') || '…'].filter(Boolean).join('｜');
}
