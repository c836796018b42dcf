import { blankLineAfter } from '../text/lines.js';
import type { Draft } from './draft.js';
import type { Outline } from './outline.js';

/**
 * How often each record or knowledge item was removed on purpose, by id. The file has one `<!-- rrr-removed: ID -->`
 * line for each time. What was removed may be written anew and removed again, and only the count then tells the
 * new copy from a stale one. So a line is never taken out, not even by `undo`.
 */
export type Removals = ReadonlyMap<string, number>;

export const removalMarker = 'rrr-removed:';
const removalLine = /^ {0,3}<!-- *rrr-removed: *([0-9a-f]+) *-->[ \t]*(?:\r?\n|$)/gm;
const removalParagraph = new RegExp(`(?:${removalLine.source})+(?:\\r?\\n)?`, 'gm');

export function readRemovals({ view }: Pick<Outline, 'view'>): Removals {
  const removals = new Map<string, number>();
  if (!view.includes(removalMarker)) return removals;
  for (const match of view.matchAll(removalLine)) {
    const id = match[1] as string;
    removals.set(id, timesRemoved(removals, id) + 1);
  }
  return removals;
}

/** Lists ids as removed once more. The lines stand above the first section, where they are part of no record. */
export function addRemovals(draft: Draft, ids: Iterable<string>): void {
  const { at, text } = insertionOf(draft.history, [...new Set(ids)]);
  draft.edit({ start: at, end: at, line: 0 }, () => text);
}

/** Every removal that one of the copies knows of. */
export function uniteRemovals(...copies: Removals[]): Removals {
  const united = new Map<string, number>();
  for (const [id, times] of copies.flatMap((copy) => [...copy])) {
    united.set(id, Math.max(times, timesRemoved(united, id)));
  }
  return united;
}

/** The ids that a copy of the history would hold only because it has not heard of a removal that is `known`. */
export function staleIds(ofCopy: Removals, known: Removals): Set<string> {
  return new Set(known.keys().filter((id) => timesRemoved(known, id) > timesRemoved(ofCopy, id)));
}

/** The history's bytes, listing these removals too. */
export function withRemovals(history: Outline, removals: Removals): Buffer {
  const listed = readRemovals(history);
  const missing = [...removals].flatMap(([id, times]) =>
    Array<string>(Math.max(0, times - timesRemoved(listed, id))).fill(id),
  );
  if (missing.length === 0) return history.bytes;
  const { at, text } = insertionOf(history, missing.sort());
  const { bytes } = history;
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]);
}

/** A history's text without its removal lines. */
export function withoutRemovalLines(text: string): string {
  return text.includes(removalMarker) ? text.replace(removalParagraph, '') : text;
}

function timesRemoved(removals: Removals, id: string): number {
  return removals.get(id) ?? 0;
}

function insertionOf(history: Outline, ids: string[]): { at: number; text: string } {
  const { view, eol, knowledge, recordsIntro, others } = history;
  const firstBlocks = [knowledge[0], recordsIntro, others[0]];
  const headEnd = Math.min(...firstBlocks.map((block) => block?.start ?? view.length));
  const head = view.slice(0, headEnd);
  const lines = ids.map((id) => `<!-- ${removalMarker} ${id} -->${eol}`).join('');

  const last = [...head.matchAll(removalLine)].at(-1);
  if (last) return { at: last.index + last[0].length, text: lines };
  return { at: headEnd, text: lines && blankLineAfter(head, eol) + lines + eol };
}
