import * as v from 'valibot';
import { checkFields } from '../archive/check-fields.js';
import { cleanText } from '../archive/clean-text.js';
import { closeWork } from '../archive/close-work.js';
import { hostFromEnvironment, hostNameOf } from '../hosts/registry.js';
import { describeAddress } from '../recall/describe.js';
import { editHistory } from '../store/edit-history.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, host, text, references } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Close unfinished work, by writing one short record',
  example: 'rrr done 3f9a1c07 --note "Keys now expire after a day"',
  input: v.strictObject({
    ids: references('a record', 'The records whose work is done, as `todo` lists them'),
    note: text('What came of it'),
    host: host('Who is writing; by default taken from the environment'),
    dryRun,
  }),
  positionals: ['ids'],
  writes: () => true,
  async run({ ids, note: given, host: key, dryRun }, { project }) {
    const note = cleanText(project.root)(given) || undefined;
    await checkFields([['note', note]]);
    const writer = key ?? hostFromEnvironment();
    return editHistory(project, { verb: 'record', dryRun }, (draft, file) => ({
      ...closeWork(draft, ids, note, () => writer && hostNameOf[writer]),
      file: file.name,
      dryRun,
    }));
  },
  render: (result) =>
    noteDryRun(
      result.dryRun,
      [
        `Added ${describeAddress(result.file, result)}`,
        ...result.closed.map((record) => `Closes ${describeAddress(result.file, record)}`),
      ].join('\n'),
    ),
});
