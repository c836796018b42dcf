import * as v from 'valibot';
import { hostKeys, type HostKey } from '../hosts/registry.js';
import { createHistory } from '../setup/create-history.js';
import { describeSetup } from '../setup/describe-setup.js';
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
import { describeSharing, sharingOf, type Sharing } from '../setup/sharing.js';
import { wireHosts } from '../setup/wire-hosts.js';
import { features } from '../setup/features.js';
import { Refusal } from '../errors.js';
import { addMergeDriver } from '../setup/merge-driver.js';
import { migrateOldFiles } from '../migration/migrate-old-files.js';
import { version } from '../version.js';
import { noteDryRun } from './dry-run.js';
import { dryRun, flag, list } from './fields.js';
import { defineOperation } from './operation.js';

export interface InitResult extends SetupResult, Choices {
  status: 'installed' | 'upgraded' | 'updated' | 'unchanged';
  version: string;
  history: Sharing;
  /** What the user must still do. */
  next: string[];
}

/** `hideFromGit` is last, as the steps before it say what is to be hidden. */
const steps: Step[] = [
  layFiles,
  wireHosts,
  ...features.flatMap(({ install }) => install ?? []),
  noteGapsInSharing,
  createHistory,
  migrateOldFiles,
  addMergeDriver,
  hideFromGit,
];

export const operation = defineOperation({
  summary: 'Install the skill, its hooks and its MCP server into a project, or upgrade them',
  example: 'rrr init --hosts claude,codex',
  input: v.strictObject({
    hosts: list(`The hosts to set up: ${hostKeys.join(', ')}; both by default`),
    noHooks: flag('Install no hooks; later runs remember this, until --no-hooks=false'),
    local: flag(
      'Change no tracked file, and keep all that is added out of git; remembered until --local=false',
    ),
    dryRun,
  }),
  writes: () => true,

  async run(
    { hosts: named, noHooks, local: wantsLocal, dryRun },
    { project },
  ): Promise<InitResult> {
    const setup = await beginSetup(project, {
      hosts: named?.map(hostKeyOf),
      hooks: noHooks === undefined ? undefined : !noHooks,
      local: wantsLocal,
    });
    const result = await runSteps(setup, steps, dryRun);
    const { installed, hosts, hooks, local } = setup;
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
      next: nextSteps(setup, result),
    };
  },

  render(result) {
    const { status, version, root, history, next, dryRun } = result;
    const name = `rrr-context-history ${version}`;
    const title = {
      installed: `Installed ${name} in ${root}`,
      upgraded: `Upgraded to ${name} in ${root}`,
      updated: `Updated ${name} in ${root}`,
      unchanged: `Nothing to change: ${name} is installed in ${root}`,
    }[status];
    const todo = ['Next:', ...next.map((step) => `  - ${step}`)].join('\n');
    return noteDryRun(
      dryRun,
      [title, ...describeSetup(result), describeSharing(history), todo]
        .filter(Boolean)
        .join('\n\n'),
    );
  },
});

function hostKeyOf(name: string): HostKey {
  const key = hostKeys.find((host) => host === name.toLowerCase().replace(/[ -]code$/, ''));
  if (!key)
    throw new Refusal(
      `hosts must be ${hostKeys.join(', ')} or both. Example: rrr init --hosts claude,codex`,
    );
  return key;
}

function statusOf(
  installed: { version: string } | undefined,
  { changes }: SetupResult,
): InitResult['status'] {
  if (changes.length === 0) return 'unchanged';
  if (!installed) return 'installed';
  return installed.version === version ? 'updated' : 'upgraded';
}
