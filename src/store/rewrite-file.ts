import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  openSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { codeOf, passOver, Refusal } from '../errors.js';
import { fileStamp } from './file-stamp.js';
import { release, removeIfEmpty, tryClaim, type Claim } from './lock.js';

export interface Rewrite<T> {
  /** The file's new content. Without it, nothing is written. */
  chunks?: Buffer[];
  result: T;
}

const patienceMs = 60_000;

/**
 * The one way a file is written: locked, atomic and synced. `path` must be real. `compose` reads the file and works
 * out its new content; it runs again if anyone else changed the file meanwhile, so it must have no other effect.
 */
export async function rewriteFile<T>(
  path: string,
  compose: () => Rewrite<T> | Promise<Rewrite<T>>,
): Promise<T> {
  const folderIsNew = !existsSync(dirname(path));
  const deadline = Date.now() + patienceMs;
  try {
    let leaseMs = firstLeaseMs(path);
    do {
      const claim = tryClaim(path, leaseMs);
      const started = Date.now();
      if (claim) {
        try {
          const stamp = fileStamp(path);
          const { chunks, result } = await compose();
          if (!chunks || (await commit(claim, path, stamp, chunks))) return result;
        } finally {
          release(claim);
        }
        // The claim may have been evicted for taking too long, so the next one asks for more time.
        leaseMs = Math.max(leaseMs, 3 * (Date.now() - started));
      }
      await pause(5 + Math.random() * 25);
    } while (Date.now() < deadline);
    throw new Refusal(
      `Other programs kept changing ${path} for a minute. Nothing was written; try again.`,
    );
  } catch (error) {
    if (folderIsNew) removeIfEmpty(dirname(path));
    throw explained(error, path);
  }
}

/** How long other writers should wait for this one: a moment, and more for a large file. */
function firstLeaseMs(path: string): number {
  const bytesPerMs = 50_000;
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return 700 + size / bytesPerMs;
}

/** Returns false if the claim was evicted, or if an editor or git, which take no lock, changed the file. */
async function commit(
  claim: Claim,
  path: string,
  stamp: string,
  chunks: Buffer[],
): Promise<boolean> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) {
    // A rename would replace a read-only file without complaint.
    accessSync(path, constants.W_OK);
    fchmodSync(claim.descriptor, old.mode);
    if (process.getuid?.() === 0) fchownSync(claim.descriptor, old.uid, old.gid);
  }
  for (const chunk of chunks) writeFileSync(claim.descriptor, chunk);
  fsyncSync(claim.descriptor);

  for (let attempt = 1; ; attempt++) {
    if (fileStamp(path) !== stamp) return false;
    try {
      renameSync(claim.path, path);
      syncFolder(dirname(path));
      return true;
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return false;
      // On Windows a virus scanner or an editor holds a file for a moment.
      if (attempt === 6 || !['EPERM', 'EBUSY'].includes(codeOf(error) ?? '')) throw error;
      await pause(20 * attempt);
    }
  }
}

function syncFolder(folder: string): void {
  try {
    const descriptor = openSync(folder, 'r');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    // Windows and some network disks cannot sync a folder, and the write itself has happened.
    passOver(error);
  }
}

function explained(error: unknown, path: string): unknown {
  const code = codeOf(error) ?? '';
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) {
    return new Refusal(
      `The disk is full or over its limit (${code}), so ${path} was not changed. Free some space and try again.`,
    );
  }
  if (['EACCES', 'EPERM', 'EROFS'].includes(code)) {
    return new Refusal(
      `Permission to write ${path} was denied (${code}): it or its folder is read-only, or a sandbox forbids it. Nothing was changed. ` +
        'In a sandbox, use the MCP tool of the `rrr` server, or ask for approval to run this command.',
    );
  }
  return error;
}

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
