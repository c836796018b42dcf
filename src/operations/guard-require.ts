import * as v from 'valibot';
import { addGuard } from '../guards/edit-guards.js';
import { dryRun, requiredText, text } from './fields.js';
import { describeGuardEdit } from './guard-edit.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Send an agent back if it stops before a command has passed on its edits',
  example: 'rrr guard require "npm test"',
  input: v.strictObject({
    command: requiredText(
      "A shell line, in quotes, that exits 0 when all is well; it runs at the project's root",
    ),
    reason: text('What the agent is told'),
    dryRun,
  }),
  positionals: ['command'],
  writes: () => true,
  run: ({ dryRun, ...guard }, { project }) => addGuard(project, 'require', guard, dryRun),
  render: (edit) => describeGuardEdit('Required after edits', edit),
});
