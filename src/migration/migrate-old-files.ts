import type { Setup } from '../hosts/installation/setup.js';
import { Refusal } from '../errors.js';
import { historyFile } from '../store/project.js';
import { describeMigration, distilPrompt } from './describe-migration.js';
import { planMigration } from './plan-migration.js';

/** The step of `init`. An old file that cannot be migrated as it is does not stop the installation. */
export async function migrateOldFiles(setup: Setup): Promise<void> {
  const { project, changes, local, notes, closing } = setup;
  const isOffLimits = (name: string): boolean => setup.isOffLimits(name);
  if (isOffLimits(historyFile(project).fromHome)) return;
  try {
    const { sources, warnings } = await planMigration(
      project,
      changes,
      local ? { isOffLimits } : {},
    );
    notes.push(...describeMigration(sources), ...warnings);
    if (sources.length > 0)
      closing.push(
        `Old entries are in the history, but nothing is distilled from them yet. ${distilPrompt}`,
      );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notes.push(`Nothing was migrated. ${error.message}`);
  }
}
