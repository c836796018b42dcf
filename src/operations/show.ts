import * as v from 'valibot';
import { printedId } from '../history/directory.js';
import { findRecord, matchRecords, matchItems } from '../history/find.js';
import { readKnowledge } from '../history/knowledge.js';
import { textOf, type Block, type Outline, headingOf } from '../history/outline.js';
import { readRecord } from '../history/record.js';
import { describeAddress } from '../recall/describe.js';
import { findIndexed, type RecordTexts } from '../recall/find-indexed.js';
import { historyFile, type HistoryFile } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import { described, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Print whole records',
  example: 'rrr show 3f9a1c07 --around 1',
  input: v.strictObject({
    ids: described(
      v.pipe(v.array(v.string()), v.minLength(1, 'must name a record')),
      "Ids or full headings. A knowledge item's id gives the records behind it",
    ),
    around: wholeNumber('Also this many neighbours on each side', 0),
  }),
  positionals: ['ids'],

  run({ ids, around = 0 }, { project }) {
    const { file, texts, warnings } =
      (around === 0 && findIndexed(project, ids)) ||
      findInHistory(historyFile(project), ids, around);
    const records = texts.map(({ id, text, line }) => ({
      ...readRecord(text, line),
      id,
      text: text.replaceAll('\r\n', '\n').trimEnd(),
    }));
    return { file, records, warnings };
  },

  render: ({ file, records }) =>
    records
      .map(
        (record) => describeAddress(file, record) + record.text.replace(/^.*\n*/, '\n').trimEnd(),
      )
      .join('\n\n'),
});

function findInHistory(file: HistoryFile, references: string[], around: number): RecordTexts {
  const history = readHistory(file);
  const blocks = references
    .flatMap((reference) => recordsFor(history, reference))
    .flatMap((block) => {
      const index = history.records.indexOf(block);
      return history.records.slice(Math.max(0, index - around), index + around + 1);
    });
  const texts = [...new Set(blocks)].map((block) => ({
    id: printedId(history, headingOf(history, block)),
    text: textOf(history, block),
    line: block.line,
  }));
  return { file: file.name, texts, warnings: historyProblems(file, history) };
}

function recordsFor(history: Outline, reference: string): Block[] {
  if (matchRecords(history, reference).length === 0) {
    const items = matchItems(readKnowledge(history), reference);
    const sources = items
      .flatMap((item) => item.sources)
      .flatMap((source) => matchRecords(history, source));
    if (sources.length > 0) return sources;
  }
  return [findRecord(history, reference)];
}
