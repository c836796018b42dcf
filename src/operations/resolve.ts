import * as v from 'valibot';
import { outline, type Outline } from '../history/outline.js';
import { applyChanges } from '../store/transaction/apply-changes.js';
import { backUp } from '../store/back-up.js';
import { newHistory } from '../store/edit-history.js';
import { assertNotHome, historyFile } from '../store/project.js';
import { readHistory } from '../store/read-history.js';
import { count } from '../text/count.js';
import { describeConflict } from '../sharing/merge/describe-conflict.js';
import type { Conflict } from '../sharing/merge/block-merger.js';
import { resolveConflict } from '../sharing/merge/resolve-conflict.js';
import { noteDryRun } from './dry-run.js';
import { dryRun } from './fields.js';
import { defineOperation, type Outcome } from './operation.js';

export interface ResolveResult extends Outcome {
  status: 'resolved' | 'unchanged';
  file: string;
  records: number;
  /** Where the sides really disagree. Both are kept. */
  conflicts: Conflict[];
  /** Git waits for `git add`. */
  unmerged?: boolean;
  /** The folder that holds the file as it was. */
  backup?: string;
  dryRun?: boolean;
}

export const operation = defineOperation({
  summary: 'Mend a conflict that git left in the history, keeping both sides',
  example: 'rrr resolve',
  input: v.strictObject({ dryRun }),
  writes: () => true,

  async run({ dryRun }, { project }): Promise<ResolveResult> {
    assertNotHome(project);
    const file = historyFile(project);
    const history = readHistory(file);
    const warnings = new Set<string>();
    const resolved = await resolveConflict(
      project,
      file,
      history,
      async (log): Promise<Outline> => {
        const { importLog } = await import('../migration/import-log.js');
        const imported = await importLog(
          newHistory(project.root),
          log.replace(/^\ufeff|\r/g, ''),
          file.name,
        );
        warnings.add('One side had an old structure, and was migrated first.');
        if (imported.secrets.length > 0)
          warnings.add("Its secrets are masked. The backup and git's history still hold them.");
        return imported.history;
      },
    );
    if (!resolved)
      return {
        status: 'unchanged',
        file: file.name,
        records: history.records.length,
        conflicts: [],
      };

    const { bytes, conflicts, isUnmerged: unmerged } = resolved;
    const backup = dryRun
      ? undefined
      : backUp(project.root, new Map([[file.fromHome, history.bytes]]));
    if (!dryRun)
      await applyChanges(project.root, [{ ...file, before: history.bytes, after: bytes }]);
    const records = outline(bytes).records.length;
    return {
      status: 'resolved',
      file: file.name,
      records,
      conflicts,
      unmerged,
      backup,
      warnings: [...warnings],
      dryRun,
    };
  },

  render({ status, file, records, conflicts, unmerged, backup, dryRun }) {
    if (status === 'unchanged') return `${file} has no conflict markers.`;
    const lines = [
      `Resolved ${file}: it holds ${count(records, 'record')}.`,
      conflicts.length > 0 &&
        'The sides disagree on these. Every version is kept, so look them over:',
      ...conflicts.map((conflict) => `  ${describeConflict(conflict)}`),
      backup && `The file as it was is in ${backup}`,
      unmerged && `Next: git add ${file}, then go on with the merge, rebase or cherry-pick.`,
    ];
    return noteDryRun(dryRun, lines.filter(Boolean).join('\n'));
  },
});
