import { basename } from 'node:path';
import { withBothSections } from '../history/complete.js';
import { Draft } from '../history/draft.js';
import { emptyHistory } from '../history/format.js';
import { inert } from '../history/inert.js';
import { outline, type Outline } from '../history/outline.js';
import { Refusal } from '../errors.js';
import { assertNotHome, historyFile, type HistoryFile, type Project } from './project.js';
import { historyProblems, readHistory } from './read-history.js';
import { rewriteFile, type Rewrite } from './rewrite-file.js';

/**
 * Applies `edit` to the history in one atomic write, creating the file if it is missing. `edit` may run more than
 * once. A dry run takes no lock and writes nothing.
 */
export async function editHistory<T>(
  project: Project,
  dryRun: boolean | undefined,
  edit: (draft: Draft, file: HistoryFile) => T | Promise<T>,
): Promise<T> {
  assertNotHome(project);
  const file = historyFile(project);
  const compose = async (): Promise<Rewrite<T>> => {
    const stored = readHistory(file);
    const [problem] = historyProblems(file, stored);
    if (problem) throw new Refusal(`${problem} Nothing was written.`);
    const isNew = /^(?:\xef\xbb\xbf)?\s*$/.test(stored.view);
    const draft = new Draft(isNew ? newHistory(project) : withBothSections(stored));
    const result = await edit(draft, file);
    return { result, chunks: draft.changed || isNew ? draft.chunks() : undefined };
  };
  return dryRun ? (await compose()).result : rewriteFile(file.path, compose);
}

export function newHistory({ root }: Project): Outline {
  return outline(Buffer.from(emptyHistory(inert(basename(root), 'topic'))));
}
