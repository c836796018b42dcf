import { rmSync } from 'node:fs';
import * as v from 'valibot';
import { dismissWriters } from '../conversations/dismiss-writers.js';
import { transcriptCache } from '../conversations/transcript-cache.js';
import { forget } from '../keeping/forget.js';
import { describeNamed } from '../keeping/named.js';
import { titledList } from '../text/titled-list.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, references } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary:
    'Delete records or knowledge items for good. Only when the user asks; it cannot be undone',
  example: 'rrr forget 3f9a1c07',
  input: v.strictObject({
    ids: references('a record or an item', 'Ids or full headings'),
    dryRun,
  }),
  positionals: ['ids'],
  writes: () => true,
  destroys: true,
  async run({ ids, dryRun }, { project }) {
    const result = await forget(project, ids, dryRun);
    const dismissed = dryRun
      ? []
      : await dismissWriters(
          project,
          result.records.map(({ id }) => id),
        );
    // Listing the conversations has just cached their first words again.
    if (!dryRun) rmSync(transcriptCache(project, 'summaries'), { force: true });
    return { ...result, dismissed, dryRun };
  },
  render({ file, records, knowledge, dismissed, stillHeld, dryRun }) {
    const lines = [
      `Forgotten in ${file}, and in the journal, the backups and the caches.`,
      ...titledList('Records', records.map(describeNamed)),
      ...titledList(
        'Knowledge',
        knowledge.map(({ id, text: words }) => `${words}  [${id}]`),
      ),
      ...titledList('Conversations dismissed', dismissed),
      ...stillHeld,
    ];
    return noteDryRun(dryRun, lines.join('\n'));
  },
});
