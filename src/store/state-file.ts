import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { attempt } from '../errors.js';
import { randomName } from '../text/random-name.js';

// Small JSON files in the user's folders, which only the user can read. A file is either one value,
// replaced whole, or a log of values, which processes append to side by side without a lock.
// Reading never fails. Writing throws: wrap it in `attempt` where the state is only a convenience.

/** The saved value, or nothing if the file is missing or damaged. */
export function readState(path: string): unknown {
  return parse(readIfPresent(path));
}

/** Replaces the value at once, so that a reader never sees half of it. */
export function writeState(path: string, value: unknown): void {
  writePrivateFile(path, JSON.stringify(value));
}

/** A log's values, oldest first, without any that are damaged. */
export function readStateLog(path: string): unknown[] {
  const lines = readIfPresent(path)?.split('\n') ?? [];
  return lines.map(parse).filter((value) => value !== undefined);
}

export function appendStateLog(path: string, value: unknown): void {
  makePrivateFolder(dirname(path));
  // The break comes first, so that a line cut short by a full disk spoils no other.
  appendFileSync(path, `\n${JSON.stringify(value)}`, { mode: 0o600 });
}

/** Like `writeState`, for content that is not JSON. */
export function writePrivateFile(path: string, content: string | Uint8Array): void {
  makePrivateFolder(dirname(path));
  const temporary = `${path}.${randomName()}.tmp`;
  try {
    writeFileSync(temporary, content, { mode: 0o600 });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** A small file's text, or nothing if it is missing or cannot be read. */
export function readIfPresent(path: string): string | undefined {
  return existsSync(path) ? attempt(() => readFileSync(path, 'utf8')) : undefined;
}

function parse(json: string | undefined): unknown {
  return json ? attempt(() => JSON.parse(json) as unknown) : undefined;
}
