import { isUtf8 } from 'node:buffer';
import { differenceBetween } from '../../history/difference.js';
import { outline } from '../../history/outline.js';
import { prepareDestination } from '../new-history.js';
import type { Project } from '../project.js';
import { newRun, type Verb } from '../run.js';
import { applyChanges } from '../transaction/apply-changes.js';
import type { Change } from '../transaction/changes.js';
import { prepareEntry } from './append.js';

/** Makes changes to several files, the history among them, and keeps them in the journal. Returns any warnings. */
export async function applyWithHistory(
  project: Project,
  verb: Verb,
  changes: Change[],
  backup: string | undefined,
): Promise<string[]> {
  if (changes.length === 0) return [];
  const { file, isPrivate } = await prepareDestination(project);
  const own = changes.find(({ path }) => path === file.path);
  const old = own?.before && isUtf8(own.before) ? own.before : Buffer.alloc(0);
  const found = outline(old);
  const retired = changes.filter((change) => change !== own).map(({ name }) => name);
  const keep =
    own?.after &&
    prepareEntry(project, {
      run: newRun(verb),
      isPrivate,
      found,
      bytes: own.after,
      difference: differenceBetween(found, outline(own.after)),
      notes: { backup, retired },
    });
  await applyChanges(project.root, changes);
  return keep?.() ?? [];
}
