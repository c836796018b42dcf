import * as v from 'valibot';
import { Refusal } from '../errors.js';
import { describeNamed } from '../keeping/named.js';
import { undoLastWrite } from '../keeping/undo.js';
import { titledList } from '../text/titled-list.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, text } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Take back the last write, whole. Only when the user asks',
  example: 'rrr undo',
  input: v.strictObject({
    id: text('The id of the record or run, which must be the last write'),
    dryRun,
  }),
  positionals: ['id'],
  writes: () => true,
  destroys: true,
  async run({ id, dryRun }, { project, caller }) {
    // Another conversation may have written since, and an agent cannot see that.
    if (caller && !id && !dryRun)
      throw new Refusal(
        'Give `id`: that of the record or run to take back. With `dryRun`, this shows the last write.',
      );
    return { ...(await undoLastWrite(project, id, dryRun)), dryRun };
  },
  render({ file, run, removed, reverted, returned, knowledge, files, dryRun }) {
    const lines = [
      `Took back the last ${run.verb === 'record' ? 'write' : run.verb} [${run.id}] in ${file}.`,
      ...titledList('Removed', removed.map(describeNamed)),
      ...titledList('As they were before', [...reverted.map(describeNamed), ...files]),
      ...titledList('Back again', returned.map(describeNamed)),
      ...titledList('Knowledge removed', knowledge.removed),
      ...titledList('Knowledge back again', knowledge.returned),
    ];
    return noteDryRun(dryRun, lines.join('\n'));
  },
});
