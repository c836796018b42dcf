import { basename } from 'node:path';
import { Refusal, messageOf } from '../errors.js';
import { withBothSections } from '../history/complete.js';
import { emptyContents } from '../history/contents.js';
import { differenceBetween, differenceOf, type Difference } from '../history/difference.js';
import { Draft } from '../history/draft.js';
import { emptyHistory } from '../history/format.js';
import { inert } from '../history/inert.js';
import { outline, type Outline } from '../history/outline.js';
import { prepareEntry } from './journal/append.js';
import type { Notes } from './journal/entry.js';
import { setMarks, type Marks } from './marks.js';
import { destinationOf, prepareDestination, type Destination } from './new-history.js';
import { assertNotHome, type HistoryFile, type Project } from './project.js';
import { historyProblems, readHistory } from './read-history.js';
import { rewriteFile, type Rewrite } from './rewrite-file.js';
import { newRun, type Verb } from './run.js';

export interface WriteOptions {
  verb: Verb;
  /** Takes no lock and writes nothing. */
  dryRun?: boolean;
  /** Writes the clone's private history, even where this worktree has a file of its own. */
  destination?: 'private';
  /** Asked for once the edit has run. */
  notes?: () => Notes;
}

type Edited<T> = Promise<T & { warnings?: string[] }>;

/** Applies `edit` to the history in one atomic write, creating the file if it is missing. `edit` may run more than once. */
export function editHistory<T extends object>(
  project: Project,
  options: WriteOptions,
  edit: (draft: Draft, file: HistoryFile) => T | Promise<T>,
): Edited<T> {
  return write(project, options, async (history, { file }) => {
    const draft = new Draft(history);
    const result = await edit(draft, file);
    return draft.changed
      ? { result, bytes: Buffer.concat(draft.chunks()), difference: () => differenceOf(draft) }
      : { result };
  });
}

/** The same for work that gives a whole new history, such as a merge. */
export function replaceHistory<T extends object>(
  project: Project,
  options: WriteOptions,
  replace: (
    history: Outline,
    destination: Destination,
  ) => Promise<{ bytes: Buffer; result: T }> | { bytes: Buffer; result: T },
): Edited<T> {
  return write(project, options, async (history, destination) => {
    const { bytes, result } = await replace(history, destination);
    return bytes.equals(history.bytes)
      ? { result }
      : { result, bytes, difference: () => differenceBetween(history, outline(bytes)) };
  });
}

interface Composed<T> {
  result: T;
  bytes?: Buffer;
  difference?: () => Difference;
}

async function write<T extends object>(
  project: Project,
  { verb, dryRun, notes, destination: wanted }: WriteOptions,
  compose: (history: Outline, destination: Destination) => Promise<Composed<T>>,
): Edited<T> {
  assertNotHome(project);
  const destination = await (dryRun ? destinationOf : prepareDestination)(project, wanted);
  const { file, isPrivate } = destination;
  const attempt = async (): Promise<
    Rewrite<{ result: T; keep?: () => string[]; marks?: Marks }>
  > => {
    const found = readHistory(file);
    const [problem] = historyProblems(file, found);
    if (problem) throw new Refusal(`${problem} Nothing was written.`);
    const isNew = /^(?:\xef\xbb\xbf)?\s*$/.test(found.view);
    const { result, bytes, difference } = await compose(
      isNew ? newHistory(file.home) : withBothSections(found),
      destination,
    );
    if (dryRun) return { result: { result } };
    const noted = notes?.();
    // A write that only marks a conversation can be undone too.
    if (!bytes && !noted?.newMarks) return { result: { result } };
    const run = project.run ?? newRun(verb);
    const keep = prepareEntry(project, {
      run,
      isPrivate,
      found,
      bytes: bytes ?? found.bytes,
      difference: difference?.() ?? { before: emptyContents(), after: emptyContents() },
      notes: noted,
    });
    return { chunks: bytes && [bytes], result: { result, keep, marks: noted?.newMarks } };
  };
  const { result, keep, marks } = dryRun
    ? (await attempt()).result
    : await rewriteFile(file.path, attempt);
  const warnings = keep?.() ?? [];
  if (marks)
    await setMarks(project, marks).catch((error: unknown) =>
      warnings.push(`The conversation could not be marked as done (${messageOf(error)}).`),
    );
  return warnings.length > 0 ? { ...result, warnings } : result;
}

/** An empty history, named after the project's folder. */
export function newHistory(folder: string): Outline {
  return outline(Buffer.from(emptyHistory(inert(basename(folder), 'topic'))));
}
