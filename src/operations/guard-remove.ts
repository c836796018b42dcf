import * as v from 'valibot';
import { removeGuard } from '../guards/edit-guards.js';
import { dryRun, requiredText } from './fields.js';
import { describeGuardEdit } from './guard-edit.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Remove a guard; an agent may not',
  example: 'rrr guard remove "git push --force"',
  input: v.strictObject({ command: requiredText('The command, as `guard list` shows it'), dryRun }),
  positionals: ['command'],
  writes: () => true,
  run: ({ command, dryRun }, { project }) => removeGuard(project, command, dryRun),
  render: (edit) =>
    edit.status === 'removed'
      ? describeGuardEdit('Removed the guard', edit)
      : 'No guard has that command. `rrr guard list` shows them.',
  fellShort: ({ status }) => status !== 'removed',
});
