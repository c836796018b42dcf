import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { codeOf, Refusal } from '../errors.js';
import { realPath } from '../store/real-path.js';
import { cacheFolder } from '../store/user-folders.js';

/** Where the page goes: `out`, or the user's cache folder, which unlike a temporary one no other user can list. */
export function pagePath(root: string, out?: string): string {
  if (!out) return join(cacheFolder(root), 'history.html');
  const path = resolve(out);
  const present = statSync(path, { throwIfNoEntry: false });
  if (present?.isDirectory())
    throw new Refusal(`${out} is a folder. Name a file, such as ${join(out, 'history.html')}.`);
  if (present?.size && !/\.html?$/i.test(realPath(path)))
    throw new Refusal(
      `${out} exists and is no HTML file, so it is not replaced. Give --out a name that ends in .html.`,
    );
  return path;
}

export function savePage(path: string, html: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, html, { mode: 0o600 });
  } catch (error) {
    throw new Refusal(
      `${path} cannot be written (${codeOf(error) ?? ''}). Name another place with --out FILE.`,
    );
  }
}
