import { basename, join } from 'node:path';
import { isInside, relativePath } from '../../store/real-path.js';
import type { GitView } from './ask-git.js';
import type { Reader } from './reader.js';
import { localNames, projectNames, type ChainEntry } from './slots.js';

/** An attempt to load a file. */
export interface Reach {
  /** Absolute, before links are followed. */
  named: string;
  real: string;
  entry: ChainEntry;
  /** Who names it. `user` is the user's own setup, or a file of theirs that no clone could have brought. */
  by: 'chain' | 'project' | 'user';
}

/** A permitted file either is the user's own, and may reach anywhere, or is the project's. */
export type Verdict = { isUsers: boolean } | { refused: string };

const looksPrivate = /(?:^|\/)\..*(?<!\.md)$|\.(?:env|pem|key)$/i;

/** Keeps a cloned repository from pulling a private file into a prompt. Git is asked afresh, and only if it matters. */
export async function permit(
  { root, gitViews }: Reader,
  reaches: Reach[],
): Promise<(reach: Reach) => Verdict> {
  const paths = reaches
    .filter((reach) => isLocal(reach.named) || !isInChain(reach))
    .flatMap(({ named, real }) => [named, real]);
  const asked = [...new Set(paths)].filter((path) => isInside(root, path) && !gitViews.has(path));
  if (asked.length > 0) {
    const { askGit } = await import('./ask-git.js');
    for (const [path, view] of askGit(root, asked)) gitViews.set(path, view);
  }
  return (reach) => judge(root, reach, gitViews);
}

function judge(root: string, reach: Reach, views: Map<string, GitView>): Verdict {
  const { named, real, by } = reach;
  const view = views.get(real);
  const isIgnored = views.get(named) === 'ignored';
  // A link in the project may be the repository's, whoever names it.
  const isUsersChoice = by === 'user' && (!isInside(root, named) || named === real || isIgnored);
  if (isUsersChoice || (isLocal(named) && isIgnored))
    return { isUsers: !isInside(root, real) || view === 'ignored' };

  if (!isInside(root, real)) return { refused: 'leads outside the project or into .git' };
  if (isInChain(reach) || isLocal(real)) return { isUsers: false };
  if (view === 'ignored') return { refused: 'leads to a file that git ignores' };
  if (view === 'unknown') return { refused: 'may be private, and git could not be asked' };
  if (view === 'no repository' && looksPrivate.test(relativePath(root, real)))
    return { refused: 'looks private, and there is no git repository to say otherwise' };
  return { isUsers: false };
}

function isLocal(path: string): boolean {
  return localNames.some((name) => name === basename(path));
}

/** A real file that stands at a place of the chain is meant as instructions, even where git ignores it. */
function isInChain({ real, entry: { path, folder } }: Reach): boolean {
  return (
    real === path ||
    (folder !== undefined &&
      [...projectNames, 'RULES.md'].some((name) => join(folder, name) === real))
  );
}
