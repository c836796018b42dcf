import { existsSync } from 'node:fs';
import * as v from 'valibot';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { describeSetup } from '../setup/describe-setup.js';
import { stopHiding } from '../setup/hide-from-git.js';
import { removeFiles } from '../setup/lay-files.js';
import { beginSetup, runSteps, type SetupResult, type Step } from '../hosts/installation/setup.js';
import { describeSharing, sharingOf, type Sharing } from '../setup/sharing.js';
import { removeUserFiles } from '../setup/user/user-files.js';
import { beginUserSetup } from '../setup/user/user-setup.js';
import { unwireUserHosts } from '../setup/user/user-wires.js';
import { unwireHosts } from '../setup/wire-hosts.js';
import { features } from '../setup/features.js';
import { historyFile } from '../store/project.js';
import { removeMergeDriver } from '../setup/merge-driver.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, flag } from './fields.js';
import { defineOperation } from './operation.js';

export interface UninstallResult extends SetupResult {
  status: 'removed' | 'unchanged';
  /** The history, if there is one. It is always kept. */
  history?: Sharing;
}

/** `stopHiding` is last, as it looks at what the steps before it leave. */
const steps: Step[] = [
  ...features.flatMap(({ uninstall }) => uninstall ?? []),
  unwireHosts,
  removeFiles,
  removeMergeDriver,
  stopHiding,
];

export const operation = defineOperation({
  summary: 'Remove all that init added or, with --user, all that install added. Histories are kept',
  example: 'rrr uninstall --dry-run',
  input: v.strictObject({
    user: flag('Remove the installation for all your projects'),
    local: flag('Remove only your private part of a shared install'),
    dryRun,
  }),
  writes: () => true,

  async run({ user, local, dryRun }, { project }): Promise<UninstallResult> {
    if (user) {
      const removed = await runSteps(
        await beginUserSetup(),
        [unwireUserHosts, removeUserFiles],
        dryRun,
      );
      return { status: removed.changes.length > 0 ? 'removed' : 'unchanged', ...removed };
    }
    const result = await runSteps(await beginSetup(project, { local }), steps, dryRun);
    if (readUserManifest())
      result.notes.push(
        'It is still installed for all your projects. `rrr uninstall --user` removes that.',
      );
    const history = existsSync(historyFile(project).path) ? await sharingOf(project) : undefined;
    return { status: result.changes.length > 0 ? 'removed' : 'unchanged', history, ...result };
  },

  render(result) {
    const { status, root, history, dryRun } = result;
    const title =
      status === 'removed'
        ? `Removed rrr-context-history from ${root}`
        : `Nothing to remove in ${root}`;
    const kept = history && `The history is kept. ${describeSharing(history)}`;
    return noteDryRun(dryRun, [title, ...describeSetup(result), kept].filter(Boolean).join('\n\n'));
  },
});
