import * as v from 'valibot';
import { describeBacklog } from '../conversations/check-conversations.js';
import { runSteps } from '../hosts/installation/setup.js';
import { ownPaths } from '../hosts/layout.js';
import { describeNext, describeSetup, describeStatus, statusOf } from '../setup/describe-setup.js';
import { describeOldHosts } from '../setup/old-hosts.js';
import { layUserFiles } from '../setup/user/user-files.js';
import { beginUserSetup } from '../setup/user/user-setup.js';
import { switchOffDuplicates, wireUserHosts } from '../setup/user/user-wires.js';
import { findProgram } from '../store/find-program.js';
import { peekManifest } from '../store/install-manifest.js';
import { version } from '../version.js';
import { noteDryRun } from './dry-run.js';
import { dryRun } from './fields.js';
import { hostKeyOf, hostsField } from './hosts-field.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Set up both hosts once, for all your projects, or upgrade that',
  example: 'rrr install --hosts claude,codex',
  input: v.strictObject({ hosts: hostsField, dryRun }),
  writes: () => true,
  async run({ hosts: named, dryRun }, { project, progress }) {
    const setup = await beginUserSetup(named?.map(hostKeyOf));
    const mindThisProject = (): void => {
      if (!project.isHome && peekManifest(project.root)) switchOffDuplicates(setup, project.root);
    };
    const result = await runSteps(setup, [layUserFiles, wireUserHosts, mindThisProject], dryRun);
    result.notes.push(...describeOldHosts(setup));
    const backlog = await describeBacklog(project, progress);
    const next = [
      ...setup.hostSettings.map(({ userNextStep }) => userNextStep),
      backlog ??
        'In a project, `rrr backfill --dry-run` shows which past conversations could be brought in. Claude Code deletes its own after 30 days.',
      'Check it all: `rrr doctor`.',
      ...(isOnPath()
        ? []
        : [`\`rrr\` is not on your PATH. Wherever it is named, run: ${ownPaths('user').command}`]),
    ];
    return {
      status: statusOf(setup.installed, result),
      version,
      hosts: setup.hosts,
      ...result,
      next,
    };
  },
  render(result) {
    const { status, root, next, dryRun } = result;
    const summary =
      'It works in every project. Nothing is written in one until its first archive, which makes a private history.';
    return noteDryRun(
      dryRun,
      [
        describeStatus(status, `for all your projects (files are named from ${root})`),
        ...describeSetup(result),
        summary,
        describeNext(next),
      ]
        .filter(Boolean)
        .join('\n\n'),
    );
  },
});

/** What `npx` puts on the PATH is gone after this run. */
function isOnPath(): boolean {
  const path = findProgram('rrr', { batchFiles: true });
  return path !== undefined && !/_npx|node_modules/.test(path);
}
