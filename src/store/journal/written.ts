import { keyOfRecord, readItem, type WrittenItem } from '../../history/contents.js';
import { uniteRemovals, type Removals } from '../../history/removals.js';
import { wording } from '../../text/wording.js';
import type { JournalEntry, Whereabouts } from './entry.js';

/** One write of a record. */
export interface Version extends Whereabouts {
  before?: string;
  text: string;
}

/** All that a clone has written and not taken back. */
export interface Written {
  /** By `headingKey`. Each record's versions are oldest first. */
  records: Map<string, [Version, ...Version[]]>;
  /** By `wording`. */
  items: Map<string, WrittenItem & Whereabouts>;
  others: Map<string, Whereabouts>;
  removals: Removals;
}

/** Replays a journal. */
export function writtenIn(entries: JournalEntry[]): Written {
  const written: Written = {
    records: new Map(),
    items: new Map(),
    others: new Map(),
    removals: new Map(),
  };
  for (const entry of entries) {
    const { before, after, root, branch, isPrivate } = entry;
    const whereabouts = { root, branch, isPrivate };
    replayRecords(written.records, entry, whereabouts);
    for (const item of before.items) written.items.delete(wordsOf(item));
    for (const item of after.items) written.items.set(wordsOf(item), { ...item, ...whereabouts });
    for (const text of before.others) written.others.delete(text);
    for (const text of after.others) written.others.set(text, whereabouts);
  }
  written.removals = uniteRemovals(...entries.map(({ removals }) => new Map(removals)));
  return written;
}

function replayRecords(
  records: Written['records'],
  { before, after, run }: JournalEntry,
  whereabouts: Whereabouts,
): void {
  const old = new Map(before.records.map((text) => [keyOfRecord(text), text]));
  for (const text of after.records) {
    const key = keyOfRecord(text);
    const version = { before: old.get(key), text, ...whereabouts };
    // Only an archive adds to a record for sure. After any other write, its earlier versions are void.
    const earlier = run.verb === 'record' || run.verb === 'backfill' ? records.get(key) : undefined;
    if (earlier) earlier.push(version);
    else records.set(key, [version]);
    old.delete(key);
  }
  for (const key of old.keys()) records.delete(key);
}

export function latest(versions: [Version, ...Version[]]): Version {
  return versions.at(-1) as Version;
}

export function wordsOf(item: WrittenItem): string {
  return wording(readItem(item).text);
}
