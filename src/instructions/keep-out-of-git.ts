import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '../errors.js';
import { git, isIgnored } from '../store/git.js';
import { isInside, relativePath } from '../store/real-path.js';

/** Has git ignore a personal file in this clone, without touching the team's .gitignore. */
export async function keepOutOfGit(root: string, path: string, dryRun?: boolean): Promise<void> {
  const excludes = await git(root, 'rev-parse', '--git-path', 'info/exclude');
  if (!excludes || !isInside(root, path) || (await isIgnored(root, path))) return;
  const name = relativePath(root, path);
  if (await git(root, 'ls-files', '--', path))
    throw new Refusal(
      `git tracks ${name}, so it is not private. Run \`git rm --cached ${name}\` first.`,
    );
  if (dryRun) return;
  mkdirSync(dirname(resolve(root, excludes)), { recursive: true });
  appendFileSync(resolve(root, excludes), `\n${basename(path)}\n`);
  if (!(await isIgnored(root, path)))
    throw new Refusal(
      `A .gitignore rule keeps ${name} in git. Remove that rule, so that the file stays private.`,
    );
}
