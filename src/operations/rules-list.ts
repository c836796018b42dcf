import * as v from 'valibot';
import { hostKeys, hostNameOf } from '../hosts/registry.js';
import { standpointOf } from '../instructions/chain/load-chain.js';
import { describeFault } from '../instructions/chain/rule-file.js';
import { isLoadingOff } from '../instructions/chain/select-entries.js';
import { listRules, type ListedFile } from '../instructions/list-rules.js';
import { columns } from '../text/columns.js';
import { oneLine } from '../text/one-line.js';
import { flag, text } from './fields.js';
import { defineOperation } from './operation.js';
import { chainFields, switchedOff } from './rules-fields.js';

export const operation = defineOperation({
  summary: 'List the instruction files, and how each host gets them',
  example: 'rrr rules list --edit CLAUDE.md',
  input: v.strictObject({
    file: text("For --edit: a listed path. The project's own file by default"),
    edit: flag('Open the file in $EDITOR'),
    ...chainFields,
  }),
  positionals: ['file'],

  async run({ file, edit, path, noRules }, { project }) {
    if (noRules || isLoadingOff()) return { files: [], hidden: [], warnings: [switchedOff] };
    const listing = await listRules(standpointOf(project, path));
    if (edit || file)
      await (
        await import('../instructions/edit-rule-file.js')
      ).editRuleFile(project, listing, file, edit);
    return {
      files: listing.files,
      hidden: listing.hidden,
      warnings: listing.skipped.map(describeFault),
    };
  },

  render({ files, hidden }) {
    if (files.length + hidden.length === 0)
      return 'No instruction files are loaded. `rrr rules init` writes one.';
    const header = ['Path', 'Scope', 'Bytes', ...hostKeys.map((host) => hostNameOf[host]), ''];
    return columns([header, ...[...files, ...hidden].map(row)]);
  },
});

function row({ path, scope, bytes, hosts, importedBy, paths, hiddenBy }: ListedFile): string[] {
  const notes = [
    importedBy && `imported by ${importedBy}`,
    paths && `on touching ${paths.join(', ')}`,
    hiddenBy && `hidden by ${hiddenBy}`,
  ];
  const ways = hostKeys.map((host) => (hosts[host] === 'none' ? '-' : hosts[host]));
  return [path, scope, String(bytes), ...ways, notes.filter(Boolean).join('; ')].map(oneLine);
}
