import * as v from 'valibot';
import { addGuard } from '../guards/edit-guards.js';
import { dryRun, requiredText, text } from './fields.js';
import { describeGuardEdit } from './guard-edit.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Stop agents from running a command, in both hosts',
  example: 'rrr guard deny "git push --force" --reason "Use --force-with-lease"',
  input: v.strictObject({
    command: requiredText(
      'One program and the arguments that make it unwanted, in quotes; * stands for any text',
    ),
    reason: text('What the agent is told'),
    dryRun,
  }),
  positionals: ['command'],
  writes: () => true,
  run: ({ dryRun, ...guard }, { project }) => addGuard(project, 'deny', guard, dryRun),
  render: (edit) => describeGuardEdit('Denied', edit),
});
