import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '../errors.js';
import { isOldStructure } from '../history/complete.js';
import { isEmpty, keyOfRecord, readItem } from '../history/contents.js';
import { Draft } from '../history/draft.js';
import { isIdOf } from '../history/ids.js';
import { outline, type Outline } from '../history/outline.js';
import { readRecord } from '../history/record.js';
import { addRemovals, readRemovals, withRemovals } from '../history/removals.js';
import { replaceHistory } from '../store/edit-history.js';
import { historyPrint } from '../store/journal/append.js';
import type { JournalEntry } from '../store/journal/entry.js';
import { fingerprintIn, readJournal, type Journal } from '../store/journal/files.js';
import { setMarks } from '../store/marks.js';
import type { HistoryFile, Project } from '../store/project.js';
import { projectFile } from '../store/real-path.js';
import { rewriteFile } from '../store/rewrite-file.js';
import type { Run, Verb } from '../store/run.js';
import { cut } from '../text/cut.js';
import { refersTo, type Named } from './named.js';
import { idsTakenBack, takeBack } from './take-back.js';

export interface Undone {
  status: 'undone';
  file: string;
  run: Run;
  /** The records that are gone, those that are as they were before, and those that are back. */
  removed: Named[];
  reverted: Named[];
  returned: Named[];
  knowledge: { removed: string[]; returned: string[] };
  /** Other files that are as they were before. */
  files: string[];
}

type Entries = Journal['entries'];

const undoable: Verb[] = ['record', 'maintain', 'migrate', 'backfill'];

/** Takes back the last write made from this worktree. With `id`, only if that names it. */
export async function undoLastWrite(
  project: Project,
  id: string | undefined,
  dryRun: boolean | undefined,
): Promise<Undone> {
  const journal = readJournal(project.root);
  const entries = lastWrite(project, journal);
  const [first] = entries;
  if (!first)
    throw new Refusal(
      'There is nothing to undo: the journal has no write from this worktree that is left to take back.',
    );
  const summary = summarise(entries);
  const named = [...summary.removed, ...summary.reverted];
  if (id && id !== first.run.id && !isNamed(id, named, entries)) {
    const last =
      named[0] && first.run.verb === 'record'
        ? `"${named[0].heading}" [${named[0].id}]`
        : `a ${first.run.verb} [${first.run.id}]`;
    throw new Refusal(
      `"${cut(id, 80)}" is not the last write, which is ${last}. Nothing was changed. \`forget\` deletes any record.`,
    );
  }

  if (!id && !dryRun && hasForgottenSince(project, journal, first)) {
    throw new Refusal(
      `The last change was a \`forget\`, which cannot be undone. Nothing was changed. For the write before it, run \`rrr undo ${first.run.id}\`.`,
    );
  }
  const files = retiredFiles(first);
  const options = { verb: 'undo', dryRun, notes: () => ({ undoes: first.run.id }) } as const;
  const undone = await replaceHistory(project, options, (history, { file }) => {
    const before = fromBackup(entries, history, file) ?? entries.reduceRight(takeBack, history);
    // A log that is put back in its old place must be free to be migrated again.
    const isListed = files.length === 0 && !isOldStructure(before);
    const draft = new Draft(
      outline(isListed ? withRemovals(before, readRemovals(history)) : before.bytes),
    );
    if (isListed) addRemovals(draft, idsTakenBack(entries, before));
    const result: Undone = {
      status: 'undone',
      file: file.name,
      run: first.run,
      ...summary,
      files: files.map(({ name }) => name),
    };
    return { bytes: draft.result().bytes, result };
  });
  if (dryRun) return undone;
  for (const { name, bytes } of files)
    await rewriteFile(projectFile(project.root, name), () => ({
      chunks: [bytes],
      result: undefined,
    }));
  for (const { marks } of entries.toReversed()) if (marks) await setMarks(project, marks);
  return undone;
}

/** The entries of the latest run that can still be taken back, oldest first. */
function lastWrite({ root }: Project, { entries, damaged }: Journal): Entries {
  const undone = new Set(entries.map(({ undoes }) => undoes));
  const last = entries.findLast(
    (entry) =>
      entry.root === root &&
      undoable.includes(entry.run.verb) &&
      !undone.has(entry.run.id) &&
      !(isEmpty(entry.before) && isEmpty(entry.after) && !entry.backup && !entry.marks),
  );
  if (damaged.some((name) => name > (last?.name ?? ''))) {
    throw new Refusal(
      'The journal is damaged, so the last write is not known. Nothing was changed. `rrr forget ID` deletes a record.',
    );
  }
  return entries.filter(({ run }) => run.id === last?.run.id);
}

/** Someone who undoes straight after forgetting wants that text back, and no other write gone. */
function hasForgottenSince(
  { root }: Project,
  { entries }: Journal,
  { name }: Entries[number],
): boolean {
  const last = entries.findLast((entry) => entry.root === root && entry.run.verb !== 'outside');
  return last?.run.verb === 'forget' && last.name > name;
}

function isNamed(reference: string, records: Named[], entries: Entries): boolean {
  const items = entries.flatMap(({ after }) => after.items.map(readItem));
  return (
    records.some((record) => refersTo(reference, record)) ||
    items.some(({ id, text }) => isIdOf(reference, id, text))
  );
}

/** While the file is as a maintenance or a migration left it, the backup gives back even its order and layout. */
function fromBackup(
  [entry, another]: Entries,
  history: Outline,
  file: HistoryFile,
): Outline | undefined {
  if (!entry?.backup || another || fingerprintIn(entry.name) !== historyPrint(history.bytes))
    return undefined;
  const path = join(entry.backup, file.fromHome);
  return existsSync(path) ? outline(readFileSync(path)) : undefined;
}

function retiredFiles({ backup, retired = [] }: JournalEntry): { name: string; bytes: Buffer }[] {
  return retired.map((name) => {
    const path = join(backup ?? '', name);
    if (!backup || !existsSync(path))
      throw new Refusal(
        `The backup of ${name} is gone, so this migration cannot be taken back. Nothing was changed.`,
      );
    return { name, bytes: readFileSync(path) };
  });
}

function summarise(
  entries: Entries,
): Pick<Undone, 'removed' | 'reverted' | 'returned' | 'knowledge'> {
  const keyed = (side: 'before' | 'after', list: Entries): Map<string, string> =>
    new Map(
      list.flatMap((entry) =>
        entry[side].records.map((text) => [keyOfRecord(text), text] as const),
      ),
    );
  const added = new Set(
    entries.flatMap((entry) => [
      ...new Set(keyed('after', [entry]).keys()).difference(keyed('before', [entry])),
    ]),
  );
  const before = keyed('before', entries);
  const after = keyed('after', entries);
  const named = (texts: Map<string, string>, isWanted: (key: string) => boolean): Named[] =>
    [...texts]
      .filter(([key]) => isWanted(key))
      .map(([, text]) => readRecord(text, 0))
      .map(({ id, heading }) => ({ id, heading }));
  const words = (side: 'before' | 'after'): Set<string> =>
    new Set(entries.flatMap((entry) => entry[side].items.map((item) => readItem(item).text)));
  return {
    removed: named(after, (key) => added.has(key)),
    reverted: named(after, (key) => !added.has(key)),
    returned: named(before, (key) => !after.has(key)),
    knowledge: {
      removed: [...words('after').difference(words('before'))],
      returned: [...words('before').difference(words('after'))],
    },
  };
}
