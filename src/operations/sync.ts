import * as v from 'valibot';
import { describeConflict } from '../sharing/merge/describe-conflict.js';
import { syncHistory, type Traffic } from '../sharing/sync/sync.js';
import { titledList } from '../text/titled-list.js';
import { noteDryRun } from './dry-run.js';
import { text, dryRun } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Share a private history through the git branch rrr-history',
  example: 'rrr sync --dry-run',
  input: v.strictObject({
    remote: text('The git remote; by default the one last used, or origin'),
    dryRun,
  }),
  writes: () => true,
  run: async ({ remote, dryRun }, { project, progress }) => ({
    ...(await syncHistory(project, remote, dryRun, progress)),
    dryRun,
  }),
  render({ status, file, remote, incoming, outgoing, conflicts, dryRun }) {
    const describe = (way: string, { knowledge, records }: Traffic): string[] => [
      ...titledList(`Knowledge ${way}`, [
        ...knowledge.added.map((words) => `+ ${words}`),
        ...knowledge.removed.map((words) => `- ${words}`),
      ]),
      ...titledList(`Records ${way}`, [
        ...records.added.map((heading) => `+ ${heading}`),
        ...records.removed.map((heading) => `- ${heading}`),
      ]),
    ];
    const lines = [
      status === 'synced'
        ? `Synced ${file} with ${remote}.`
        : `${file} is up to date with ${remote}.`,
      ...describe('that came in', incoming),
      ...describe('that went out', outgoing),
      ...titledList(
        'The sides disagree on these. Both are kept, so look them over',
        conflicts.map(describeConflict),
      ),
    ];
    return noteDryRun(dryRun, lines.join('\n'));
  },
});
