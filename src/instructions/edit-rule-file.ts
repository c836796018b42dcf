import { resolve } from 'node:path';
import { Refusal } from '../errors.js';
import type { Project } from '../store/project.js';
import { realPath } from '../store/real-path.js';
import { runAttached } from '../store/run-attached.js';
import type { Listing } from './list-rules.js';

/** Opens a listed file in the user's editor: the one named, or else the first of the project's. */
export async function editRuleFile(
  { cwd }: Project,
  listing: Listing,
  name?: string,
  edit?: boolean,
): Promise<void> {
  if (!edit)
    throw new Refusal(
      'A file is named only to open it. Add --edit, or use --path to see the rules for a file.',
    );
  const files = [...listing.contents.values()];
  const file = name
    ? (files.find(({ real }) => real === realPath(resolve(cwd, name))) ??
      listing.contents.get(name))
    : (files.find(({ entry }) => entry.scope === 'project') ?? files[0]);
  if (!file)
    throw new Refusal(
      'There is no such instruction file. `rrr rules list` shows those that exist.',
    );
  const editor = process.env.EDITOR || process.env.VISUAL;
  if (!editor)
    throw new Refusal(`Set EDITOR to your editor's command, or open ${file.name} yourself.`);

  // The name travels in a variable, where the shell does not interpret it.
  const line = `${editor} ${process.platform === 'win32' ? '"%RRR_FILE%"' : '"$RRR_FILE"'}`;
  const code = await runAttached(line, { cwd, output: 1, env: { RRR_FILE: file.real } });
  if (code !== 0) throw new Refusal(`${editor} ended with code ${code}. Check EDITOR.`);
}
