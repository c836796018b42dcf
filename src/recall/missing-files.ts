import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hasExtension, plainPath } from './paths.js';

/** The locations that name a project file which is not there. Classes, menus, routes and patterns name none. */
export function missingFiles(root: string, locations: string[]): string[] {
  return locations
    .slice(0, 50)
    .map(plainPath)
    .filter((path) => namesProjectFile(path) && !existsSync(join(root, path)));
}

function namesProjectFile(path: string): boolean {
  // A bare name may live in any folder, and a first part such as `example.com` is a site.
  return (
    path.includes('/') &&
    hasExtension(path) &&
    !/^[/~]|^[\w.-]+\.(?:com|org|net|io|cn|dev)\/|\.\.|[:*?{<>$…\0]/.test(path)
  );
}
