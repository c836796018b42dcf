import { setTimeout } from 'node:timers/promises';
import { runAttached } from '../store/run-attached.js';
import { clockLagMs } from './config.js';
import { receiptOf, savePass } from './passes.js';

export interface Run {
  command: string;
  passed: boolean;
  exitCode: number;
  /** Tells the hook of the pass. */
  receipt?: string;
}

/** Runs every command at the root, even after one fails. Their output goes to standard error. */
export async function runRequired(root: string, commands: string[]): Promise<Run[]> {
  const started = Date.now();
  const exits: Pick<Run, 'command' | 'exitCode'>[] = [];
  for (const command of commands)
    exits.push({ command, exitCode: await runAttached(command, { cwd: root, output: 2 }) });
  // One end for all, so that what a later command formats or generates is no edit for an earlier one.
  const pass = { started, ended: Date.now() + 1 };
  // Whatever is written after this must carry a later time.
  await setTimeout(clockLagMs);
  return exits.map(({ command, exitCode }) => {
    if (exitCode !== 0) return { command, passed: false, exitCode };
    savePass(root, command, pass);
    return { command, passed: true, exitCode, receipt: receiptOf(root, command, pass) };
  });
}
