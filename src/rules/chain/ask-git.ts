import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { git } from '../../store/git.js';
import { relativePath } from '../../store/real-path.js';

/** `unknown`: there is a repository, but git did not answer. */
export type GitView = 'ignored' | 'visible' | 'unknown' | 'no repository';

/** How git sees each of some files, from one call for each repository: a submodule has ignore rules of its own. */
export async function askGit(paths: string[]): Promise<Map<string, GitView>> {
  const views = new Map<string, GitView>(paths.map((path) => [path, 'no repository']));
  const repositories = paths.map(repositoryOf);
  for (const repository of new Set(repositories)) {
    if (!repository) continue;
    const own = [...new Set(paths.filter((_path, index) => repositories[index] === repository))];
    // Unlike `check-ignore`, this compares names as they are on disk, and reads none as a pattern.
    const command = ['--literal-pathspecs', 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--'];
    const listed = await git(repository, ...command, ...own.map((path) => relativePath(repository, path)));
    const ignored = listed?.normalize().split('\0');
    for (const path of own) {
      const name = relativePath(repository, path).normalize();
      views.set(path, !ignored ? 'unknown' : ignored.includes(name) ? 'ignored' : 'visible');
    }
  }
  return views;
}

export function repositoryOf(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return existsSync(join(folder, '.git')) ? folder : repositoryOf(folder);
}
