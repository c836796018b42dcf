import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import type { Project } from './project.js';
import { isInside, relativePath } from './real-path.js';

/** A path, and what people put after one: a line, an anchor or a remark. */
const pathAndRest = /^(.+?\.\w{1,10})([:#（( ].*)$/;

/**
 * A location as seen from the project's root, for one that was given from a subfolder. What names
 * nothing there, such as a class, a menu or a path from the root, stays as it is.
 */
export function fromRoot({ root, cwd }: Project, location: string): string {
  const [, path = location, rest = ''] = pathAndRest.exec(location) ?? [];
  if (cwd === root || isAbsolute(path)) return location;
  const here = resolve(cwd, path.replaceAll('\\', '/'));
  const isExplicit = /^\.\.?[/\\]/.test(path);
  // A deleted file, or a pattern, is known by its folder.
  const hasFolderOnlyHere =
    dirname(here) !== cwd && existsSync(dirname(here)) && !existsSync(dirname(join(root, path)));
  const isHere = isExplicit || existsSync(here) || hasFolderOnlyHere;
  return isHere && isInside(root, here) && here !== root
    ? relativePath(root, here) + rest
    : location;
}
