import * as v from 'valibot';
import { hostKeys, hostNameOf } from '../hosts/registry.js';
import { addNote, noteScopes } from '../instructions/add-note.js';
import { standpointOf } from '../instructions/chain/load-chain.js';
import { listRules } from '../instructions/list-rules.js';
import { noteDryRun } from './dry-run.js';
import { choice, dryRun, requiredText } from './fields.js';
import { defineOperation } from './operation.js';

export const operation = defineOperation({
  summary: 'Add a rule under "## Notes" in an instruction file',
  example: 'rrr rules note "Run migrations with make migrate" --to project',
  input: v.strictObject({
    text: requiredText('The note'),
    to: choice(noteScopes, 'Whose file; project by default'),
    dryRun,
  }),
  positionals: ['text'],
  writes: () => true,

  async run({ text, to = 'project', dryRun }, { project }) {
    const noted = await addNote(project, text, to, dryRun);
    const { files } = await listRules(standpointOf(project));
    const listed = files.find(({ path }) => path === noted.path);
    const warnings = hostKeys
      .filter((host) => listed?.hosts[host] === 'none')
      .map(
        (host) =>
          `${hostNameOf[host]} does not get ${noted.path}. \`rrr rules list\` shows what it does get.`,
      );
    if ((listed?.bytes ?? 0) > 32 * 1024)
      warnings.push(
        `${noted.path} is so long that the note may be cut off. See \`rrr rules check\`.`,
      );
    return { ...noted, dryRun, warnings };
  },

  render: ({ status, path, dryRun }) =>
    noteDryRun(
      dryRun,
      status === 'added'
        ? `Noted in ${path}. It takes effect in the next session, or after this one is cleared or compacted.`
        : `${path} has this note already.`,
    ),
});
