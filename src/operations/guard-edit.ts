import { describeSetup } from '../setup/describe-setup.js';
import type { GuardEdit } from '../guards/edit-guards.js';
import { noteDryRun } from './dry-run.js';

export function describeGuardEdit(label: string, edit: GuardEdit): string {
  const title = `${label}: ${edit.command}${edit.status === 'unchanged' ? ' (as before)' : ''}`;
  return noteDryRun(edit.dryRun, [title, ...describeSetup(edit)].filter(Boolean).join('\n\n'));
}
