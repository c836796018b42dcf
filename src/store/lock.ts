import { closeSync, lstatSync, mkdirSync, openSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, passOver, Refusal } from '../errors.js';
import { randomName } from '../text/random-name.js';

/**
 * A writer's file in the lock folder. It is also the writer's temporary file, so one rename both commits and
 * releases. Evicting a live writer only makes its rename fail, so a wrong guess about a process loses nothing.
 */
export interface Claim {
  path: string;
  descriptor: number;
}

/** A claim is named after its process id, its time and its lease, and ends in random letters. */
const claimName = /^(\d+)-(\d+)-(\d+)-\w+\.tmp$/;
/** Process ids differ inside a sandbox, so even a writer that looks dead gets a moment. */
const graceMs = 50;

/** Claims the right to replace `target` for `leaseMs`, or returns nothing if another writer is at work. */
export function tryClaim(target: string, leaseMs: number): Claim | undefined {
  const folder = join(dirname(target), '.rrr-lock');
  const name = `${process.pid}-${Date.now()}-${Math.ceil(leaseMs)}-${randomName()}.tmp`;
  const path = join(folder, name);
  let claim: Claim | undefined;
  try {
    if (lstatSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
      throw new Refusal(`${folder} is in the way of the write lock. Remove it.`);
    }
    mkdirSync(folder, { recursive: true });
    if (liveClaims(folder).length > 0) return undefined;
    claim = { path, descriptor: openSync(path, 'wx') };
    // Two writers can get this far together. Each then sees the other's claim and steps back.
    const isAlone = liveClaims(folder).join() === name;
    if (isAlone) return claim;
  } catch (error) {
    // A writer that was leaving took the folder with it.
    if (codeOf(error) === 'ENOENT' && !claim) return undefined;
    removeIfEmpty(folder);
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  if (claim) release(claim);
  return undefined;
}

export function release({ path, descriptor }: Claim): void {
  closeSync(descriptor);
  rmSync(path, { force: true });
  removeIfEmpty(dirname(path));
}

export function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch (error) {
    const isInUseOrGone = codeOf(error) === 'ENOTEMPTY' || codeOf(error) === 'ENOENT';
    if (!isInUseOrGone) passOver(error);
  }
}

/** The claims that stand, after evicting those whose writer died or overstayed. */
function liveClaims(folder: string): string[] {
  return readdirSync(folder).filter((name) => {
    const [pid, since, leaseMs] = claimName.exec(name)?.slice(1).map(Number) ?? [];
    if (pid === undefined || since === undefined || leaseMs === undefined) return false;
    const age = Math.abs(Date.now() - since);
    if (age < leaseMs && (age < graceMs || isRunning(pid))) return true;
    rmSync(join(folder, name), { force: true, maxRetries: 3 });
    return false;
  });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
