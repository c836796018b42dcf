import * as v from 'valibot';
import { applyWithHistory } from '../store/journal/apply-with-history.js';
import { destinationOf } from '../store/new-history.js';
import { Changes } from '../store/transaction/changes.js';
import { backUp } from '../store/back-up.js';
import { assertNotHome } from '../store/project.js';
import { assertEncoding } from '../migration/decode.js';
import { describeMigration, distilPrompt } from '../migration/describe-migration.js';
import { planMigration, type Migration } from '../migration/plan-migration.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, several, text } from './fields.js';
import { defineOperation } from './operation.js';

export interface MigrateResult extends Migration {
  status: 'migrated' | 'unchanged';
  file: string;
  /** The folder that holds the originals. */
  backup?: string;
  dryRun?: boolean;
}

export const operation = defineOperation({
  summary: 'Bring old histories and other logs into the history, losing no line',
  example: 'rrr migrate docs/开发日志.md --encoding gbk',
  input: v.strictObject({
    files: several(
      'Other logs to bring in; they stay as they are. Old histories are found without being named',
    ),
    encoding: text('The encoding of the files that are not UTF-8, such as gbk or utf-16le'),
    dryRun,
  }),
  positionals: ['files'],
  writes: () => true,

  async run({ files, encoding, dryRun }, { project, progress }): Promise<MigrateResult> {
    assertNotHome(project);
    if (encoding !== undefined) assertEncoding(encoding);
    const changes = new Changes(project.root);
    const destination = await destinationOf(project);
    const migration = await planMigration(project, changes, {
      files,
      encoding,
      progress,
      destination,
    });
    const planned = changes.list();
    const backup =
      !dryRun && changes.backups.size > 0 ? backUp(project.root, changes.backups) : undefined;
    if (!dryRun)
      migration.warnings.push(...(await applyWithHistory(project, 'migrate', planned, backup)));
    const status = planned.length > 0 ? 'migrated' : 'unchanged';
    return { status, file: destination.file.name, ...migration, backup, dryRun };
  },

  render({ status, file, sources, backup, dryRun }) {
    if (status === 'unchanged') return `Nothing to migrate into ${file}.`;
    const next =
      sources.some(({ added }) => added > 0) &&
      `Next, to draw knowledge from them: ${distilPrompt}`;
    const lines = [
      `Migrated into ${file}`,
      ...describeMigration(sources),
      backup && `The originals are in ${backup}`,
      next,
    ];
    return noteDryRun(dryRun, lines.filter(Boolean).join('\n'));
  },
});
