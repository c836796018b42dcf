import * as v from 'valibot';
import { initRules } from '../instructions/init-rules.js';
import { templateNames } from '../instructions/starter-text.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, flag, host, text } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Take stock of this folder and write an instruction file for it',
  example: 'rrr rules init --file RULES.md --ai',
  input: v.strictObject({
    file: text('Which file of the chain to write; cc.md by default'),
    template: choice(templateNames, 'Write a starter instead of the inventory'),
    bare: flag('The same as --template empty'),
    memory: flag('Write the inventory even if a template is named'),
    ai: flag('Ask an installed host, read-only, for the Conventions'),
    host: host('The host that --ai asks; the first one installed by default'),
    force: flag('Replace the file if it exists. A backup is kept'),
    dryRun,
  }),
  writes: () => true,

  async run({ template, bare, memory, ...request }, { project }) {
    const named = bare ? 'empty' : template;
    const starter = memory ? undefined : named;
    return {
      ...(await initRules(project, { ...request, template: starter })),
      dryRun: request.dryRun,
    };
  },

  render({ path, text, created, backup, dryRun }) {
    const lines = [
      `Wrote ${[path, ...created].join(', ')}.`,
      backup && `The old ${path} is kept in ${backup}.`,
    ];
    return noteDryRun(dryRun, [...lines, dryRun && `\n${text}`].filter(Boolean).join('\n'));
  },

  fellShort: ({ aiFailure }) => aiFailure !== undefined,
});
