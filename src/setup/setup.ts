import { Refusal } from '../errors.js';
import { backUp } from '../store/back-up.js';
import { assertNotHome, type Project } from '../store/project.js';
import { version } from '../version.js';
import { hostKeys, type HostKey } from '../hosts/host-name.js';
import { ownCommand } from '../hosts/layout.js';
import { applyChanges } from '../store/transaction/apply-changes.js';
import { Changes } from '../store/transaction/changes.js';
import { isNewer, readManifest, type Manifest } from './manifest.js';
import {
  findRepository,
  listedByGit,
  looksLikeRepository,
  type Repository,
} from '../store/repository.js';

export interface Choices {
  hosts: HostKey[];
  hooks: boolean;
  local: boolean;
}

/** What the steps of `init` and `uninstall` work on. A step plans and may refuse; it writes nothing. */
export interface Setup extends Choices {
  project: Project;
  repository: Repository | undefined;
  /** The installation that is there now. */
  installed: Manifest | undefined;
  changes: Changes;
  /** Whether a private install must leave a file alone, because git tracks it or would commit it. */
  isOffLimits(name: string): boolean;
  /** Files, and folders with a closing slash, that git is to ignore. */
  hidden: Set<string>;
  /** Which of `.agents` and `.claude` have a `session-log` that is someone else's. */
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
  return {
    project,
    repository,
    installed,
    changes,
    hosts: hostKeys.filter((host) => named.length === 0 || named.includes(host)),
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

export async function runSteps(
  setup: Setup,
  steps: Step[],
  dryRun: boolean | undefined,
): Promise<SetupResult> {
  for (const step of steps) await step(setup);
  const { root } = setup.project;
  const changes = setup.changes.list();
  let backup: string | undefined;
  if (!dryRun) {
    if (setup.changes.backups.size > 0) backup = backUp(root, setup.changes.backups);
    await applyChanges(root, changes);
    for (const work of setup.afterwards) await work();
  }
  return {
    root,
    changes: changes.map(({ name, before, after }) => ({
      file: name,
      action: !before ? 'created' : after ? 'updated' : 'removed',
    })),
    notes: setup.notes,
    backup,
    dryRun,
  };
}
