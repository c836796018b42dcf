import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { marksOf } from '../store/new-history.js';
import { historyFile } from '../store/project.js';
import { skillFolder } from '../hosts/layout.js';
import { isHidden, setHidden } from '../store/hide-from-git.js';
import { assertCanBeHidden } from '../hosts/installation/hide-more.js';
import type { Setup } from '../hosts/installation/setup.js';
import { withBlock } from '../text/marked-block.js';

/** Lists what is private in git's own `info/exclude`, which is never committed. */
export async function hideFromGit(setup: Setup): Promise<void> {
  const { project, repository, installed, local, hidden } = setup;
  if (!repository) return;
  if (local) await assertCanBeHidden(setup);
  // Only asking to share a private install makes its history public. Uninstalling and installing again does not.
  const history = historyFile(project).fromHome;
  if (isHidden(setup.changes, repository, history) && !installed?.local) hidden.add(history);
  setHidden(setup.changes, repository, [...hidden]);
  if (installed?.local && !local) {
    const excludeFile = setup.changes.admit(repository.excludeFile);
    setup.changes.edit(excludeFile, (text) => withBlock(text, marksOf(repository), []));
  }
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
    [historyFile(project).fromHome, ...setup.hidden, ...left].filter((name) =>
      isHidden(setup.changes, repository, name),
    ),
  );
}

function filesIn(root: string, folder: string): string[] {
  if (!existsSync(join(root, folder))) return [];
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(root, `${folder}/${entry.name}`) : `${folder}/${entry.name}`,
  );
}
