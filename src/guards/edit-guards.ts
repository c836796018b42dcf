import { findSecrets } from '../archive/secrets/find-secrets.js';
import { hideMoreFromGit } from '../hosts/installation/hide-more.js';
import { beginSetup, runSteps, type Setup, type SetupResult } from '../hosts/installation/setup.js';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { readSwitches } from '../store/switches.js';
import { writeBackstop } from './backstop.js';
import { writeDenyLists } from './write-deny-lists.js';
import { addJsonItem, removeJsonItems, setJson } from '../hosts/settings/edit-json.js';
import { Refusal } from '../errors.js';
import type { Project } from '../store/project.js';
import { oneLine } from '../text/one-line.js';
import { shellCommands } from '../shell/commands.js';
import { configFile, emptyConfig } from '../hosts/layout.js';
import { guardKinds, isSameCommand, tidyCommand, type Guard, type GuardKind } from './config.js';
import { whyUnfit } from './why-unfit.js';
import { findDenial } from './find-denial.js';
import { parseGuards } from './read-guards.js';

export interface GuardEdit extends SetupResult {
  status: 'added' | 'updated' | 'removed' | 'unchanged';
  command: string;
}

const reasonLimit = 500;

/** Adds a guard, or gives one that is there a new reason. */
export async function addGuard(
  project: Project,
  kind: GuardKind,
  given: Guard,
  dryRun?: boolean,
): Promise<GuardEdit> {
  const [command, reason] = [tidyCommand(given.command), oneLine(given.reason ?? '')];
  const unfit = whyUnfit(kind, command);
  if (unfit) throw new Refusal(`The command ${unfit}. See \`rrr guard ${kind} --help\`.`);
  if (reason.length > reasonLimit)
    throw new Refusal(`A reason may have ${reasonLimit} characters. Shorten it.`);
  const [secret] = await findSecrets(`${command}\n。\n${reason}`);
  if (secret)
    throw new Refusal(
      `The guard holds what looks like ${secret.kind}. Use a variable in its place.`,
    );

  const setup = await beginEdit(project);
  const guards = parseGuards(setup.changes.text(configFile))[kind];
  const index = guards.findIndex((guard) => isSameCommand(guard.command, command));
  const item = reason ? { command, reason } : command;
  if (index < 0)
    setup.changes.edit(configFile, (text) => addJsonItem(text, ['guards', kind], item));
  else if (reason)
    setup.changes.edit(configFile, (text) => setJson(text, ['guards', kind, index], item));
  assertCanPass(setup);

  const isUsers = !setup.installed && readUserManifest() !== undefined;
  if (isUsers && kind === 'require' && !readSwitches(project.root).rules.isOn) {
    setup.notes.push('Nothing checks it in this clone until you run `rrr config rules on`.');
  }
  if (!isUsers && !setup.installed?.hooks) {
    const meanwhile = kind === 'deny' ? "only the hosts' own deny lists hold" : 'nothing checks it';
    setup.notes.push(
      `No hooks are installed, so ${meanwhile}. Run \`rrr init${setup.installed ? ' --no-hooks=false' : ''}\`.`,
    );
  }
  const result = await finishEdit(setup, dryRun);
  if (index < 0) return { status: 'added', command, ...result };
  return { status: result.changes.length > 0 ? 'updated' : 'unchanged', command, ...result };
}

export async function removeGuard(
  project: Project,
  command: string,
  dryRun?: boolean,
): Promise<GuardEdit> {
  const setup = await beginEdit(project);
  const before = setup.changes.text(configFile);
  const isNamed = (item: unknown): boolean =>
    isSameCommand(typeof item === 'string' ? item : (item as Guard).command, command);
  const after = guardKinds.reduce(
    (text, kind) => removeJsonItems(text, ['guards', kind], isNamed),
    before,
  );
  if (after === before)
    return { status: 'unchanged', command: '', root: project.root, changes: [], notes: [] };
  setup.changes.set(configFile, after || emptyConfig);
  return { status: 'removed', command: command.trim(), ...(await finishEdit(setup, dryRun)) };
}

async function beginEdit(project: Project): Promise<Setup> {
  const setup = await beginSetup(project, {});
  const { fault } = parseGuards(setup.changes.text(configFile));
  if (fault) throw new Refusal(`${configFile} cannot be used: ${fault}. Mend that and try again.`);
  if (setup.isOffLimits(configFile))
    setup.notes.push(`Git sees ${configFile}, so this change is not private to you.`);
  return setup;
}

function finishEdit(setup: Setup, dryRun: boolean | undefined): Promise<SetupResult> {
  return runSteps(setup, [writeBackstop, writeDenyLists, hideMoreFromGit], dryRun);
}

/** `guard run` would otherwise be a way around a denial. */
function assertCanPass({ changes }: Setup): void {
  const guards = parseGuards(changes.text(configFile));
  for (const { command } of guards.require) {
    const denial = findDenial(guards.deny, shellCommands(command, '.'));
    if (denial)
      throw new Refusal(
        `\`${command}\` cannot be required while \`${denial.command}\` is denied. Keep one of the two.`,
      );
  }
}
