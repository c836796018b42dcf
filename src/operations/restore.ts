import * as v from 'valibot';
import { describeNamed } from '../keeping/named.js';
import { restoreHistory } from '../keeping/restore.js';
import { titledList } from '../text/titled-list.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, several } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Put back what this clone wrote and no longer has anywhere, as after a reset or a clean',
  example: 'rrr restore --dry-run',
  input: v.strictObject({
    ids: several(
      'Only these records. A private record enters a committed history only if it is named',
    ),
    dryRun,
  }),
  positionals: ['ids'],
  writes: () => true,
  run: async ({ ids = [], dryRun }, { project }) => ({
    ...(await restoreHistory(project, ids, dryRun)),
    dryRun,
  }),
  render({ status, file, records, amended, knowledge, withheld, dryRun }) {
    const lines = [
      status === 'restored'
        ? `Restored into ${file}.`
        : `Nothing ${withheld.length > 0 ? 'was restored' : 'is missing'}.`,
      ...titledList('Records', records.map(describeNamed)),
      ...titledList('What had been added to', amended.map(describeNamed)),
      ...titledList(
        'Knowledge',
        knowledge.map(({ text: words }) => words),
      ),
      ...titledList(
        `These were private, and git commits ${file}. \`rrr restore ID\` puts one into it all the same`,
        withheld.map(describeNamed),
      ),
    ];
    return noteDryRun(dryRun && status === 'restored', lines.join('\n'));
  },
});
