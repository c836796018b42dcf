import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cacheFolder } from '../store/user-folders.js';
import { shortHash } from '../text/short-hash.js';
import type { Guard } from './config.js';

/** When a `guard run` in which a command passed began and ended, in milliseconds. */
export interface Pass {
  started: number;
  ended: number;
}

/**
 * A sandbox lets `guard run` save nothing that a hook would find, and Codex tells hooks no exit code. So a pass is
 * also printed as a receipt, which the hook finds in the output and saves. It holds its times, so showing an old one
 * again proves nothing new.
 */
export function receiptOf(root: string, command: string, { started, ended }: Pass): string {
  const times = `${started.toString(36)}-${ended.toString(36)}`;
  return `rrr-pass-${times}-${shortHash([root, command, times].join('\n'))}`;
}

export function saveReceipts(root: string, required: Guard[], output: string): void {
  for (const [receipt, started = '', ended = ''] of output.matchAll(
    /rrr-pass-(\w+)-(\w+)-\w{8}/g,
  )) {
    const pass = { started: parseInt(started, 36), ended: parseInt(ended, 36) };
    const command = required.find(
      (guard) => receiptOf(root, guard.command, pass) === receipt,
    )?.command;
    if (command && pass.ended > lastPass(root, command).ended) savePass(root, command, pass);
  }
}

export function savePass(root: string, command: string, { started, ended }: Pass): void {
  const path = pathOf(root, command);
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, `${started} ${ended}`);
  } catch {
    // In a sandbox, the receipt carries it.
  }
}

/** The times are 0 if the command has never passed. */
export function lastPass(root: string, command: string): Pass {
  try {
    const [started, ended] = readFileSync(pathOf(root, command), 'utf8').split(' ').map(Number);
    return { started: started || 0, ended: ended || 0 };
  } catch {
    return { started: 0, ended: 0 };
  }
}

function pathOf(root: string, command: string): string {
  return join(cacheFolder(root), 'passes', shortHash(command));
}
