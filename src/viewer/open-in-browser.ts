import { spawn } from 'node:child_process';
import { passOver } from '../errors.js';

const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Hands a file to the desktop. Where there is none, the printed path is all that is needed. */
export function openInBrowser(path: string): void {
  spawn(openers[process.platform] ?? 'xdg-open', [path], { detached: true, stdio: 'ignore' })
    .on('error', passOver)
    .unref();
}
