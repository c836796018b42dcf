import { lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { codeOf, Refusal } from '../errors.js';

/** A path to `.Codex` or at most two levels below it: what comes before, that name, and the rest. */
const endsNearCodexFolder = /^(.*\/)(\.[Cc]odex)((?:\/[^/]+){0,2})$/;

/** Where a path leads once every link is followed, even if its last parts do not exist yet. */
export function realPath(path: string): string {
  try {
    return asStored(realpathSync.native(path));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT' || dirname(path) === path) throw error;
    const folder = realPath(dirname(path));
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? realPath(resolve(folder, readlinkSync(path))) : join(folder, basename(path));
  }
}

/**
 * Spells `.Codex` or `.codex` as the disk has it. macOS and Windows do so by themselves, but Linux repeats what it was
 * given, even on a disk that ignores case: a Windows drive under WSL, or a Mac's folder in a container.
 */
function asStored(path: string): string {
  const [, parent, name = '', rest = ''] = endsNearCodexFolder.exec(path) ?? [];
  if (!parent) return path;
  const names = readdirSync(parent);
  if (names.includes(name)) return path;
  return parent + (names.find((each) => each.toLowerCase() === '.codex') ?? name) + rest;
}

/** A path from `root` with forward slashes, as it is printed on every system. */
export function relativePath(root: string, path: string): string {
  return relative(root, path).replaceAll(sep, '/');
}

/** Whether a real path lies in the project and outside `.git`. */
export function isInside(root: string, path: string): boolean {
  const fromRoot = relativePath(root, path);
  const parts = fromRoot.toLowerCase().split('/');
  return !isAbsolute(fromRoot) && parts[0] !== '..' && !parts.includes('.git');
}

/** The root, then each folder down to `path`, and `path` itself. */
export function foldersDownTo(root: string, path: string): string[] {
  return path !== root && isInside(root, path)
    ? [...foldersDownTo(root, dirname(path)), path]
    : [root];
}

/** The real path of a project file that the tool touches unasked. A cloned repository can link it anywhere. */
export function projectFile(root: string, name: string): string {
  const path = realPath(resolve(root, name));
  if (!isInside(root, path)) {
    throw new Refusal(
      `${name} is a link that leads out of the project or into .git. Replace the link with a real file or folder.`,
    );
  }
  return path;
}
