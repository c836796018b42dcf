import * as v from 'valibot';
import { Refusal } from '../errors.js';
import { describeFault, isSameCommand } from '../guards/config.js';
import { readGuards } from '../guards/read-guards.js';
import { runRequired, type Run } from '../guards/run-required.js';
import { dryRun, text } from './fields.js';
import { defineOperation, type Outcome } from './operation.js';

export interface GuardRunResult extends Outcome {
  passed: boolean;
  commands: string[];
  /** A dry run has none. */
  runs: Run[];
}

export const operation = defineOperation({
  summary: 'Run the required commands, and let the hooks know which passed',
  example: 'rrr guard run',
  input: v.strictObject({
    command: text('One of the required commands; all of them by default'),
    dryRun,
  }),
  positionals: ['command'],

  async run({ command: named, dryRun }, { project: { root } }): Promise<GuardRunResult> {
    const { require, fault } = readGuards(root);
    const commands = require
      .map(({ command }) => command)
      .filter((command) => !named || isSameCommand(command, named));
    if (commands.length === 0 && fault) throw new Refusal(describeFault(fault));
    if (commands.length === 0 && named)
      throw new Refusal('No guard requires that command. `rrr guard list` shows them.');
    const runs = dryRun ? [] : await runRequired(root, commands);
    return {
      passed: runs.every(({ passed }) => passed),
      commands,
      runs,
      warnings: fault ? [describeFault(fault)] : [],
    };
  },

  render({ commands, runs }) {
    if (commands.length === 0)
      return 'No command is required. Add one with `rrr guard require COMMAND`.';
    if (runs.length === 0) return commands.map((command) => `Would run: ${command}`).join('\n');
    return runs
      .map(({ command, exitCode, receipt }) =>
        receipt
          ? `Passed: ${command}  (${receipt})`
          : `Failed with exit code ${exitCode}: ${command}`,
      )
      .join('\n');
  },

  fellShort: ({ passed }) => !passed,
});
