import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { emptyContents } from '../../history/contents.js';
import { newRun } from '../run.js';
import { writeState } from '../state-file.js';
import type { JournalEntry, Whereabouts } from './entry.js';
import { readJournal } from './files.js';
import { latest, writtenIn } from './written.js';

/**
 * Folds all but the latest writes into a snapshot: one entry for each branch, with what still stands
 * of them. The snapshot is saved before the writes go, and replaying both gives the same result.
 */
export function compactJournal(root: string, kept: number): void {
  const { folder, entries } = readJournal(root);
  const folded = entries.slice(0, -kept);
  const last = folded.at(-1);
  if (!last) return;

  const { records, items, others, removals } = writtenIn(folded);
  const parts = new Map<string, JournalEntry>();
  const partFor = ({ root: where, branch, isPrivate }: Whereabouts): JournalEntry =>
    parts.getOrInsertComputed(isPrivate ? '' : `${where}\n${branch}`, () => ({
      run: newRun('outside'),
      root: where,
      branch,
      isPrivate,
      before: emptyContents(),
      after: emptyContents(),
      removals: [],
    }));
  partFor(last).removals = [...removals];
  for (const version of records.values().map(latest))
    partFor(version).after.records.push(version.text);
  for (const item of items.values())
    partFor(item).after.items.push({
      section: item.section,
      markdown: item.markdown,
      place: item.place,
    });
  for (const [text, whereabouts] of others) partFor(whereabouts).after.others.push(text);

  // `z` sorts these after the last folded write, whose name goes on with a fingerprint in hex.
  const position = last.name.slice(0, last.name.lastIndexOf('-'));
  const names = [...parts.values()].map((part, index) => {
    const name = `${position}-z${index}.json`;
    writeState(join(folder, name), part);
    return name;
  });
  for (const { name } of folded)
    if (!names.includes(name)) rmSync(join(folder, name), { force: true });
}
