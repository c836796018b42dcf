import { dirname } from 'node:path';
import { gitSync } from '../../store/git.js';
import { isRepository } from '../../store/is-repository.js';
import { isInside, relativePath } from '../../store/real-path.js';

/** `unknown`: there is a repository, but git did not answer. */
export type GitView = 'ignored' | 'visible' | 'unknown' | 'no repository';

/** How git sees each of some files of a project, from one call for each repository. */
export function askGit(root: string, paths: string[]): Map<string, GitView> {
  const views = new Map<string, GitView>(paths.map((path) => [path, 'no repository']));
  const repositories = paths.map(repositoryOf);
  for (const repository of new Set(repositories)) {
    if (!repository) continue;
    const own = paths.filter((_path, index) => repositories[index] === repository);
    // A submodule has ignore rules of its own, and a repository inside the project may be ignored as a whole.
    const isNested = repository !== root && isInside(root, repository);
    const outerView = isNested ? askGit(root, [repository]).get(repository) : undefined;
    const ignored = ignoredAmong(repository, own);
    for (const path of own) {
      if (outerView === 'ignored' || outerView === 'unknown') views.set(path, outerView);
      else if (!ignored) views.set(path, 'unknown');
      else views.set(path, ignored(path) ? 'ignored' : 'visible');
    }
  }
  return views;
}

/** Unlike `check-ignore`, this compares names as they are on disk, and reads none as a pattern. */
function ignoredAmong(
  repository: string,
  paths: string[],
): ((path: string) => boolean) | undefined {
  const flags = ['-z', '--others', '--ignored', '--exclude-standard'];
  const asked = paths.map((path) => relativePath(repository, path));
  const listed = gitSync(repository, '--literal-pathspecs', 'ls-files', ...flags, '--', ...asked);
  const names = listed?.normalize().split(/\/?\0/);
  return names && ((path) => names.includes(relativePath(repository, path).normalize()));
}

function repositoryOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return isRepository(folder) ? folder : repositoryOf(folder);
}
