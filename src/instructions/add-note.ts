import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findSecrets } from '../archive/secrets/find-secrets.js';
import { fieldLimit } from '../archive/unfit-text.js';
import { Refusal } from '../errors.js';
import { assertNotHome, type Project } from '../store/project.js';
import { realPath } from '../store/real-path.js';
import { rewriteFile, type Rewrite } from '../store/rewrite-file.js';
import { withoutImportLines } from './bridge/rival-files.js';
import { nameOf } from './chain/rule-file.js';
import { loadFiles } from './chain/load-files.js';
import { withReader } from './chain/reader.js';
import { folderSlots, mainUserFile, userSlots } from './chain/slots.js';
import { keepOutOfGit } from './keep-out-of-git.js';
import { plainRuleText } from './plain-rule-text.js';
import { withNote } from './with-note.js';
import { readForEditing, writableRuleFile } from './writable-rule-file.js';

export const noteScopes = ['project', 'local', 'user'] as const;
type NoteScope = (typeof noteScopes)[number];

/** The `- ` or `# ` that people type in front of a note. */
const leadingMark = /^\s*[-#] +(?=\S)/;

export interface Noted {
  status: 'added' | 'unchanged';
  path: string;
  scope: NoteScope;
}

/** Adds a note to the file that a scope loads. A new file is made only where there is none for it to hide. */
export async function addNote(
  project: Project,
  note: string,
  scope: NoteScope,
  dryRun?: boolean,
): Promise<Noted> {
  if (scope !== 'user') assertNotHome(project);
  if (note.length > fieldLimit)
    throw new Refusal(`A note may have ${fieldLimit} characters. Edit the file for more.`);
  const [secret] = await findSecrets(note);
  if (secret)
    throw new Refusal(
      `The note holds ${secret.kind}, and would reach every prompt. Say where it is kept instead.`,
    );
  const item = plainRuleText(note.replace(leadingMark, ''));

  const { root } = project;
  const named = await fileFor(root, scope);
  const path = scope === 'user' ? realPath(named) : await writableRuleFile(root, named);
  const name = nameOf(root, named);
  if (scope === 'local') await keepOutOfGit(root, path, dryRun);

  const compose = (): Rewrite<Noted> => {
    const before = existsSync(path) ? readForEditing(path, name) : '';
    const after = withNote(before, item);
    return {
      chunks: after === before ? undefined : [Buffer.from(after)],
      result: { status: after === before ? 'unchanged' : 'added', path: name, scope },
    };
  };
  return dryRun ? compose().result : rewriteFile(path, compose);
}

async function fileFor(root: string, scope: NoteScope): Promise<string> {
  const slot = (scope === 'user' ? userSlots() : folderSlots(root, root)).find(
    ([first]) => first.scope === scope,
  );
  if (!slot)
    return {
      project: join(root, 'cc.md'),
      local: join(root, 'cc.local.md'),
      user: mainUserFile(),
    }[scope];
  // A file that only imports the other host's is a pointer. A note in it would reach one host alone.
  const { files } = await withReader(root, (reader) => loadFiles(reader, [slot[0]]));
  const [file, ...imported] = files;
  const pointedTo = slot.find(({ path }) => imported.some(({ named }) => named === path));
  const isPointer = scope === 'project' && file && !withoutImportLines(file.text);
  return isPointer && pointedTo ? pointedTo.path : slot[0].path;
}
