import { resolve } from 'node:path';
import { Refusal, attempt } from '../../errors.js';
import { backUp } from '../../store/back-up.js';
import { assertNotHome, type Project } from '../../store/project.js';
import { readIfPresent } from '../../store/state-file.js';
import { version } from '../../version.js';
import type { HostFile, HostSettings, Site, Wanted } from '../host-settings.js';
import { hostKeys, hostOf, type HostKey } from '../registry.js';
import { ownCommand, type Scope } from '../layout.js';
import { applyChanges } from '../../store/transaction/apply-changes.js';
import { Changes, type Change } from '../../store/transaction/changes.js';
import type { HookPlan } from '../settings/handlers.js';
import { readJsonAt } from '../settings/json-tree.js';
import { tooOldVersion } from './host-version.js';
import { isNewer, readManifest, type Manifest } from './manifest.js';
import { findRepository, listedByGit, looksLikeRepository } from '../../store/repository.js';

export interface Choices {
  hosts: HostKey[];
  hooks: boolean;
  local: boolean;
}

/** What the steps of `init` and `uninstall` work on. A step plans and may refuse; it writes nothing. */
export interface Setup extends Choices, Site {
  /** The installation that is there now. */
  installed: Manifest | undefined;
  /** Those of `hosts`, in the same order. */
  hostSettings: HostSettings[];
  /** The hosts on this machine that are too old to send events to a server, with their versions. */
  tooOld: Map<HostSettings, string>;
  /** The kinds of guard that the project has. A step fills this in before the hosts are wired. */
  backstop: HookPlan['backstop'];
  /** Whether a private install must leave a file alone, because git tracks it or would commit it. */
  isOffLimits(name: string): boolean;
  /** Files, and folders with a closing slash, that git is to ignore. */
  hidden: Set<string>;
  /** The skill folders that have a `session-log` that is someone else's. */
  nameTakenIn: Set<string>;
  /** What the user should know, a sentence or two each. */
  notes: string[];
  /** What the user is asked to do last of all. */
  closing: string[];
  /** Work that is no change to a project file. It runs once those are made, and never in a dry run. */
  afterwards: (() => unknown)[];
}

export type Step = (setup: Setup) => void | Promise<void>;

export interface SetupResult {
  root: string;
  changes: { file: string; action: 'created' | 'updated' | 'removed' }[];
  notes: string[];
  /** The folder that holds the originals of what was replaced. */
  backup?: string;
  dryRun?: boolean;
}

/** Choices that are not given stay as they were, so that an upgrade never undoes one. Hosts add up. */
export async function beginSetup(project: Project, given: Partial<Choices>): Promise<Setup> {
  assertNotHome(project);
  const { root } = project;
  const changes = new Changes(root);
  const installed = readManifest(changes);
  if (installed && isNewer(installed.version, version)) {
    throw new Refusal(
      `This project has rrr-context-history ${installed.version}, and this program is the older ${version}. Upgrade it, or run the project's own copy: ${ownCommand}`,
    );
  }
  const named = [...(installed?.hosts ?? []), ...(given.hosts ?? [])];
  const local = given.local ?? installed?.local ?? false;
  const repository = await findRepository(root);
  if (local && !repository && looksLikeRepository(root)) {
    throw new Refusal(
      'Git does not run here, so nothing can be kept out of it. Make `git status` work, and try again.',
    );
  }
  const isSeen = local
    ? await listedByGit(root, '--cached', '--others', '--exclude-standard')
    : undefined;
  const hosts = hostKeys.filter((host) => named.length === 0 || named.includes(host));
  return {
    project,
    repository,
    installed,
    changes,
    hosts,
    ...(await loadHosts(hosts)),
    backstop: [],
    hooks: given.hooks ?? installed?.hooks ?? true,
    local,
    isOffLimits: (name) => isSeen?.(changes.realName(name)) ?? false,
    hidden: new Set(),
    nameTakenIn: new Set(),
    notes: [],
    closing: [],
    afterwards: [],
  };
}

export async function loadHosts(hosts: HostKey[]): Promise<Pick<Setup, 'hostSettings' | 'tooOld'>> {
  const tooOld = new Map<HostSettings, string>();
  const hostSettings = await Promise.all(
    hosts.map(async (host) => {
      const settings = await hostOf(host).loadSettings();
      const old = await tooOldVersion(host, settings);
      if (old) tooOld.set(settings, old);
      return settings;
    }),
  );
  return { hostSettings, tooOld };
}

/** What a host's files are to hold. */
export function wantedBy(
  setup: Pick<Setup, 'hooks' | 'tooOld' | 'backstop' | 'changes'>,
  host: HostSettings,
  scope: Scope,
  description = '',
): Wanted {
  const { hooks, tooOld, backstop, changes } = setup;
  const via = tooOld.has(host) ? 'command' : 'server';
  const peek = (file: string): string => {
    const text = readIfPresent(resolve(changes.root, file)) ?? '';
    return attempt(() => readJsonAt(text, [])) ? text : '';
  };
  return { scope, via: hooks ? via : 'none', backstop: hooks ? backstop : [], description, peek };
}

/** Whether one of a host's files is not this user's to change. */
export async function mustLeave(setup: Setup, { file, audience }: HostFile): Promise<boolean> {
  if (audience !== 'user') return setup.isOffLimits(file);
  const name = setup.changes.realName(file);
  const isTracked = await listedByGit(setup.project.root, '--', name);
  return isTracked(name);
}

export async function runSteps<Plan extends Pick<Setup, 'changes' | 'notes' | 'afterwards'>>(
  setup: Plan,
  steps: ((setup: Plan) => void | Promise<void>)[],
  dryRun: boolean | undefined,
): Promise<SetupResult> {
  for (const step of steps) await step(setup);
  const { root } = setup.changes;
  const changes = setup.changes.list();
  let backup: string | undefined;
  if (!dryRun) {
    if (setup.changes.backups.size > 0) backup = backUp(root, setup.changes.backups);
    await applyChanges(root, changes);
    for (const work of setup.afterwards) await work();
  }
  return {
    root,
    changes: changes.map((change) => ({ file: change.name, action: actionOf(change) })),
    notes: setup.notes,
    backup,
    dryRun,
  };
}

function actionOf({ before, after }: Change): 'created' | 'updated' | 'removed' {
  if (!before) return 'created';
  return after ? 'updated' : 'removed';
}
