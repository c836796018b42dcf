import * as v from 'valibot';
import { count } from '../text/count.js';
import { describeConflict } from '../sharing/merge/describe-conflict.js';
import { mergeFiles } from '../sharing/merge/merge-files.js';
import type { Conflict } from '../sharing/merge/block-merger.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, requiredText } from './fields.js';
import { defineOperation, type Outcome } from './operation.js';

export interface MergeResult extends Outcome {
  /** The driver's command in git's settings looks for these words. */
  status: 'merged' | 'conflicted';
  conflicts: Conflict[];
  dryRun?: boolean;
}

export const operation = defineOperation({
  summary: "Merge three versions of a history record by record, into OURS; git's merge driver",
  example: 'rrr merge base.md ours.md theirs.md',
  input: v.strictObject({
    base: requiredText('The common ancestor'),
    ours: requiredText('Our version, which receives the result'),
    theirs: requiredText('Their version'),
    dryRun,
  }),
  positionals: ['base', 'ours', 'theirs'],
  writes: () => true,

  async run({ dryRun, ...names }, { project }): Promise<MergeResult> {
    const conflicts = await mergeFiles(project.cwd, names, dryRun);
    if (conflicts.length === 0) return { status: 'merged', conflicts, dryRun };
    const warnings = [
      ...conflicts.map((conflict) => `Conflict: ${describeConflict(conflict)}`),
      'Choose between the markers in the history, or keep both sides with `rrr resolve`.',
    ];
    return { status: 'conflicted', conflicts, warnings, dryRun };
  },

  render: ({ conflicts, dryRun }) =>
    noteDryRun(
      dryRun,
      conflicts.length > 0
        ? `Merged, with ${count(conflicts.length, 'conflict')} marked.`
        : 'Merged.',
    ),

  fellShort: ({ status }) => status === 'conflicted',
});
