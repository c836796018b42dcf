import { join } from 'node:path';
import { attempt } from '../errors.js';
import { readState, writeState } from '../store/state-file.js';
import { cacheFolder } from '../store/user-folders.js';
import { shortHash } from '../text/short-hash.js';
import type { Guard } from './config.js';

/** When a `guard run` in which a command passed began and ended, in milliseconds. */
export interface Pass {
  started: number;
  ended: number;
}

const receiptPattern = /rrr-pass-(\w+)-(\w+)-\w{8}/g;

/**
 * A sandbox lets `guard run` save nothing that a hook would find, and not every host tells hooks the exit code. So a pass is
 * also printed as a receipt, which the hook finds in the output and saves. It holds its times, so showing an old one
 * again proves nothing new.
 */
export function receiptOf(root: string, command: string, { started, ended }: Pass): string {
  const times = `${started.toString(36)}-${ended.toString(36)}`;
  return `rrr-pass-${times}-${shortHash([root, command, times].join('\n'))}`;
}

/** Saves the passes whose receipts stand in a command's output. */
export function saveReceipts(root: string, required: Guard[], output: string): void {
  for (const [receipt, started = '', ended = ''] of output.matchAll(receiptPattern)) {
    const pass = { started: parseInt(started, 36), ended: parseInt(ended, 36) };
    const guard = required.find(({ command }) => receiptOf(root, command, pass) === receipt);
    if (guard && pass.ended > lastPass(root, guard.command).ended) {
      savePass(root, guard.command, pass);
    }
  }
}

/** In a sandbox this fails, and the receipt carries the pass instead. */
export function savePass(root: string, command: string, pass: Pass): void {
  attempt(() => {
    writeState(pathOf(root, command), pass);
  });
}

/** The times are 0 if the command has never passed. */
export function lastPass(root: string, command: string): Pass {
  const saved = readState(pathOf(root, command)) as Partial<Pass> | undefined;
  return { started: Number(saved?.started) || 0, ended: Number(saved?.ended) || 0 };
}

function pathOf(root: string, command: string): string {
  return join(cacheFolder(root), 'passes', `${shortHash(command)}.json`);
}
