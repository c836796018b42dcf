import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../errors.js';
import { historyFile } from '../store/project.js';
import { skillFolder } from '../hosts/layout.js';
import { hideAlso, isHidden, setHidden } from '../store/hide-from-git.js';
import { ignoreRules, isNegated } from '../store/repository.js';
import type { Setup } from '../hosts/installation/setup.js';

/** Lists what is private in git's own `info/exclude`, which is never committed. */
export async function hideFromGit(setup: Setup): Promise<void> {
  const { project, repository, installed, local, hidden } = setup;
  if (!repository) return;
  if (local) await assertCanBeHidden(setup);
  // Only asking to share a private install makes its history public. Uninstalling and installing again does not.
  const history = historyFile(project).name;
  if (isHidden(setup.changes, repository, history) && !installed?.local) hidden.add(history);
  setHidden(setup.changes, repository, [...hidden]);
}

/** Adds what is private to the list that `init` made. */
export async function hideMoreFromGit(setup: Setup): Promise<void> {
  const { repository, hidden, changes } = setup;
  if (!repository || hidden.size === 0) return;
  await assertCanBeHidden(setup);
  hideAlso(changes, repository, [...hidden]);
}

/** What stays behind stays private. */
export function stopHiding(setup: Setup): void {
  const { project, repository, changes } = setup;
  if (!repository) return;
  const removed = new Set(changes.list().flatMap(({ name, after }) => (after ? [] : name)));
  const left = filesIn(project.root, skillFolder).some((name) => !removed.has(name))
    ? [`${skillFolder}/`]
    : [];
  setHidden(
    changes,
    repository,
    [historyFile(project).name, ...setup.hidden, ...left].filter((name) =>
      isHidden(setup.changes, repository, name),
    ),
  );
}

async function assertCanBeHidden({ project, hidden, changes }: Setup): Promise<void> {
  const created = new Set(changes.list().flatMap(({ name, before }) => (before ? [] : name)));
  for (const [name, rule] of await ignoreRules(
    project.root,
    [...hidden].filter((name) => created.has(name)),
  )) {
    if (isNegated(rule)) {
      throw new Refusal(
        `The rule ${rule} makes git see ${name}, so it cannot be private. Remove the rule, or leave out --local.`,
      );
    }
  }
}

function filesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}
