import * as v from 'valibot';
import { describeFault, guardKinds } from '../guards/config.js';
import { readGuards } from '../guards/read-guards.js';
import { columns } from '../text/columns.js';
import { oneLine } from '../text/one-line.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'List the commands that agents are denied, and those that must pass',
  example: 'rrr guard list',
  input: v.strictObject({}),

  run(_input, { project }) {
    const { fault, ...guards } = readGuards(project.root);
    return { ...guards, warnings: fault ? [describeFault(fault)] : [] };
  },

  render(guards) {
    const rows = guardKinds.flatMap((kind) =>
      guards[kind].map(({ command, reason = '' }) => [kind, command, oneLine(reason)]),
    );
    if (rows.length > 0 || guards.warnings.length > 0) return columns(rows);
    return 'No guards. Add one with `rrr guard deny COMMAND` or `rrr guard require COMMAND`.';
  },

  fellShort: ({ warnings }) => warnings.length > 0,
});
