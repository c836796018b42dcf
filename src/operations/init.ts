import * as v from 'valibot';
import { describeBacklog } from '../conversations/check-conversations.js';
import { createHistory } from '../setup/create-history.js';
import {
  describeSetup,
  describeNext,
  describeStatus,
  statusOf,
  type Status,
} from '../setup/describe-setup.js';
import { noteGapsInSharing } from '../setup/gaps-in-sharing.js';
import { hideFromGit } from '../setup/hide-from-git.js';
import { layFiles } from '../setup/lay-files.js';
import { nextSteps } from '../setup/next-steps.js';
import {
  beginSetup,
  runSteps,
  type Choices,
  type SetupResult,
  type Step,
} from '../hosts/installation/setup.js';
import { describeOldHosts } from '../setup/old-hosts.js';
import { describeSharing, sharingOf, type Sharing } from '../setup/sharing.js';
import { mindUserSkills } from '../setup/user/user-wires.js';
import { wireHosts } from '../setup/wire-hosts.js';
import { features } from '../setup/features.js';
import { addMergeDriver } from '../setup/merge-driver.js';
import { migrateOldFiles } from '../migration/migrate-old-files.js';
import { version } from '../version.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, flag } from './fields.js';
import { hostKeyOf, hostsField } from './hosts-field.js';
import { defineOperation } from './operation.js';

export interface InitResult extends SetupResult, Choices {
  status: Status;
  version: string;
  history: Sharing;
  /** What the user must still do. */
  next: string[];
}

/** `hideFromGit` is last, as the steps before it say what is to be hidden. */
const steps: Step[] = [
  layFiles,
  ...features.flatMap(({ prepare }) => prepare ?? []),
  wireHosts,
  mindUserSkills,
  ...features.flatMap(({ install }) => install ?? []),
  noteGapsInSharing,
  createHistory,
  migrateOldFiles,
  addMergeDriver,
  hideFromGit,
];

export const operation = defineOperation({
  summary: 'Put everything into this repository, for a team or a cloud agent, or upgrade that',
  example: 'rrr init --hosts claude,codex',
  input: v.strictObject({
    hosts: hostsField,
    noHooks: flag('Install no hooks; later runs remember this, until --no-hooks=false'),
    local: flag(
      'Change no tracked file, and keep all that is added out of git; remembered until --local=false',
    ),
    dryRun,
  }),
  writes: () => true,

  async run(
    { hosts: named, noHooks, local: wantsLocal, dryRun },
    { project, progress },
  ): Promise<InitResult> {
    const setup = await beginSetup(project, {
      hosts: named?.map(hostKeyOf),
      hooks: noHooks === undefined ? undefined : !noHooks,
      local: wantsLocal,
    });
    const result = await runSteps(setup, steps, dryRun);
    const { installed, hosts, hooks, local } = setup;
    if (hooks) result.notes.push(...describeOldHosts(setup));
    const history = await sharingOf(project);
    if (dryRun && local && history.state === 'shared') history.state = 'private';
    return {
      status: statusOf(installed, result),
      version,
      hosts,
      hooks,
      local,
      history,
      ...result,
      next: [
        ...nextSteps(setup, result),
        ...[await describeBacklog(project, progress)].filter((line) => line !== undefined),
      ],
    };
  },

  render(result) {
    const { status, root, history, next, dryRun } = result;
    const title = describeStatus(status, `in ${root}`);
    const todo = describeNext(next);
    return noteDryRun(
      dryRun,
      [title, ...describeSetup(result), describeSharing(history), todo]
        .filter(Boolean)
        .join('\n\n'),
    );
  },
});
