import { spawn } from 'node:child_process';
import { passOver } from '../errors.js';
import { findProgram } from '../store/find-program.js';

const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Hands a file to the desktop. Where there is none, the printed path is all that is needed. */
export function openInBrowser(path: string): void {
  const opener = findProgram(openers[process.platform] ?? 'xdg-open');
  if (!opener) return;
  spawn(opener, [path], { detached: true, stdio: 'ignore' }).on('error', passOver).unref();
}
