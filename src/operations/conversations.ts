import * as v from 'valibot';
import { describeList, showList } from '../conversations/show-list.js';
import { Refusal } from '../errors.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, flag, several, wholeNumber } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary:
    "List the hosts' saved conversations that have work which was not archived, or dismiss some",
  example: 'rrr conversations dismiss 5b7e21aa',
  input: v.strictObject({
    action: choice(['list', 'dismiss'], 'What to do; list by default'),
    ids: several('The conversations to dismiss'),
    all: flag('List the archived and dismissed ones too'),
    limit: wholeNumber('The most to list', 1),
    dryRun,
  }),
  positionals: ['action', 'ids'],
  writes: ({ action }) => action === 'dismiss',
  async run({ action, ids, ...wanted }, { project, progress }) {
    if ((action === 'dismiss') !== Boolean(ids?.length))
      throw new Refusal('To dismiss conversations, give their ids: rrr conversations dismiss ID…');
    return {
      ...(await showList(project, { ...wanted, dismiss: ids }, progress)),
      dryRun: wanted.dryRun,
    };
  },
  render: (result) => noteDryRun(result.dryRun, describeList(result)),
});
