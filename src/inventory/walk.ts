import { readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../errors.js';

interface Walked {
  /** From the starting folder, with forward slashes. */
  files: string[];
  /** The top folders, with a closing slash, that were not seen to their end. */
  unfinished: string[];
}

interface Limits {
  entries: number;
  depth?: number;
  /** Top folders to leave out. */
  skip?: string[];
}

const generated =
  /^(?:\..*|node_modules|bower_components|vendor|dist|out|target|coverage|__pycache__|venv|site-packages|Pods|DerivedData|obj)$/;

/** The regular files below a folder, without hidden folders, dependencies and build output. */
export function walk(
  start: string,
  { entries: entryLimit, depth = Infinity, skip = [] }: Limits,
): Walked {
  const top = listFolder(start).slice(0, entryLimit / 2);
  const names = top
    .filter((item) => isWalked(item) && !skip.includes(item.name))
    .map(({ name }) => `${name}/`);
  const open = new Map(names.map((name) => [name, entriesBelow(start, name, depth)]));

  const files = top.flatMap((item) => (item.isFile() ? item.name : []));
  // The top folders take turns, so that a huge one cannot hide the others.
  for (let room = entryLimit - top.length; room > 0 && open.size > 0;) {
    for (const [name, entries] of open) {
      const { done, value } = entries.next();
      if (done) open.delete(name);
      else room--;
      if (value) files.push(value);
    }
  }
  return { files, unfinished: [...open.keys()] };
}

/** A folder that is missing or closed counts as empty. */
export function listFolder(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** A file's path, or the empty text for any other entry. Shallow ones come first, and links are not followed. */
function* entriesBelow(
  start: string,
  top: string,
  depthLimit: number,
): Generator<string, undefined> {
  const queue = [top];
  for (const folder of queue) {
    for (const item of listFolder(join(start, folder))) {
      if (isWalked(item) && folder.split('/').length <= depthLimit)
        queue.push(`${folder}${item.name}/`);
      yield item.isFile() ? folder + item.name : '';
    }
  }
}

function isWalked(item: Dirent): boolean {
  return item.isDirectory() && !generated.test(item.name);
}
