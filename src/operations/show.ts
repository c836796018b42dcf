import * as v from 'valibot';
import { readRecord } from '../history/record.js';
import { describeAddress } from '../recall/describe.js';
import { findInHistory } from '../recall/find-in-history.js';
import { findIndexed } from '../recall/find-indexed.js';
import { wholeNumber, references } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Print whole records',
  example: 'rrr show 3f9a1c07 --around 1',
  input: v.strictObject({
    ids: references(
      'a record',
      "Ids or full headings. A knowledge item's id gives the records behind it",
    ),
    around: wholeNumber('Also this many neighbours on each side', 0),
  }),
  positionals: ['ids'],

  async run({ ids, around = 0 }, { project }) {
    const found =
      (around === 0 && findIndexed(project, ids)) || (await findInHistory(project, ids, around));
    const records = found.texts.map(({ id, text, line, branch }) => ({
      ...readRecord(text, line),
      id,
      ...(branch && { branch }),
      text: text.replaceAll('\r\n', '\n').trimEnd(),
    }));
    return { file: found.file, records, warnings: found.warnings };
  },
  render: ({ file, records }) =>
    records
      .map(
        (record) => describeAddress(file, record) + record.text.replace(/^.*\n*/, '\n').trimEnd(),
      )
      .join('\n\n'),
});
