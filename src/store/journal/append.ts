import { crc32 } from 'node:zlib';
import { join } from 'node:path';
import { messageOf, passOver } from '../../errors.js';
import {
  contentsNotIn,
  contentsOf,
  emptyContents,
  readItem,
  type Contents,
} from '../../history/contents.js';
import type { Difference } from '../../history/difference.js';
import { headingIn, recordId } from '../../history/heading.js';
import type { Outline } from '../../history/outline.js';
import {
  readRemovals,
  withoutRemovalLines,
  type Removals,
  removalMarker,
} from '../../history/removals.js';
import { makeCloneStateFolder } from '../clone-state.js';
import { currentBranch, findClone } from '../clone.js';
import type { Project } from '../project.js';
import { newRun, type Run } from '../run.js';
import { writeState } from '../state-file.js';
import { compactJournal } from './compact.js';
import type { JournalEntry, Notes } from './entry.js';
import {
  entryNames,
  fingerprintIn,
  journalFolder,
  nextPosition,
  readJournal,
  outsideMark,
} from './files.js';

/** Past `mostWrites`, all but `keptWrites` are folded into the snapshot, and can no longer be undone. */
const mostWrites = 500;
const keptWrites = 300;

export interface Write {
  run: Run;
  isPrivate: boolean;
  /** The history as it was found. */
  found: Outline;
  /** The file's new content. */
  bytes: Buffer;
  difference: Difference;
  notes?: Notes;
}

/**
 * Call this while holding the history's lock, and its result once the write is made. That returns a
 * warning if the journal could not be written: the write itself still counts.
 */
export function prepareEntry({ root }: Project, write: Write): () => string[] {
  const names = entryNames(journalFolder(root));
  const position = nextPosition(names);
  return () => {
    try {
      makeCloneStateFolder(root);
      save(root, write, names, position);
      return [];
    } catch (error) {
      passOver(error);
      return [
        `This was written, but not kept in the journal, so \`undo\` and \`restore\` do not know of it (${messageOf(error)}).`,
      ];
    }
  };
}

function save(
  root: string,
  { run, isPrivate, found, bytes, difference, notes }: Write,
  names: string[],
  position: string,
): void {
  const folder = journalFolder(root);
  const clone = findClone(root);
  const whereabouts = { root, branch: clone && currentBranch(clone), isPrivate };
  const listed = readRemovals(found);

  const foundPrint = historyPrint(found.bytes);
  if (fingerprintIn(names.at(-1) ?? '') !== foundPrint) {
    // Git keeps a committed history. For a private one, the journal also needs what others wrote into it.
    const kept = isPrivate
      ? { after: unknownContents(root, found), removals: [...listed] }
      : { after: emptyContents(), removals: [] };
    const outside: JournalEntry = {
      ...whereabouts,
      run: newRun('outside'),
      before: emptyContents(),
      ...kept,
    };
    writeState(join(folder, `${position}-${outsideMark}.json`), outside);
  }

  const removals = concerning(
    difference.after,
    listed,
    readRemovals({ view: bytes.toString('latin1', 0, headBytes(bytes)) }),
  );
  const entry: JournalEntry = { ...whereabouts, run, ...difference, removals, ...notes };
  writeState(join(folder, `${position}-${historyPrint(bytes)}.json`), entry);
  if (names.length > mostWrites) compactJournal(root, keptWrites);
}

function unknownContents(root: string, found: Outline): Contents {
  const all = readJournal(root).entries.flatMap(({ before, after }) => [before, after]);
  const known = {
    records: all.flatMap(({ records }) => records),
    items: all.flatMap(({ items }) => items),
    others: all.flatMap(({ others }) => others),
  };
  return contentsNotIn(contentsOf(found), known);
}

/** The removals that a write made, and those that it overrides by writing the same thing anew. */
function concerning(written: Contents, before: Removals, after: Removals): [string, number][] {
  if (after.size === 0) return [];
  const ids = new Set([
    ...written.records.map((text) => recordId(headingIn(text))),
    ...written.items.map((item) => readItem(item).id),
  ]);
  return [...after].filter(([id, times]) => ids.has(id) || times !== before.get(id));
}

/** How far a history's removal lines reach. */
function headBytes(bytes: Buffer): number {
  // They stand above the first section.
  const last = bytes.lastIndexOf(removalMarker, bytes.indexOf('\n## '));
  return last < 0 ? 0 : bytes.indexOf('\n', last) + 1 || bytes.length;
}

/** Tells one state of a history from another. Removal lines do not count, since `undo` leaves them. */
export function historyPrint(bytes: Buffer): string {
  const end = headBytes(bytes);
  const head = Buffer.from(withoutRemovalLines(bytes.toString('latin1', 0, end + 2)), 'latin1');
  const checksum = end === 0 ? crc32(bytes) : crc32(bytes.subarray(end + 2), crc32(head));
  return checksum.toString(16).padStart(8, '0');
}
