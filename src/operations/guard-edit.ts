import { describeSetup } from '../hosts/install/describe-setup.js';
import type { GuardEdit } from '../rules/guards/edit-guards.js';
import { noteDryRun } from './dry-run.js';

export function describeGuardEdit(title: string, edit: GuardEdit): string {
  return noteDryRun(edit.dryRun, [title, ...describeSetup(edit)].filter(Boolean).join('\n\n'));
}
