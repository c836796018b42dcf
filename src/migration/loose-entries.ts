import { lineEnd } from '../history/fences.js';
import { outline, textOf, titleOf, type Outline } from '../history/outline.js';
import { readStamp } from './stamps.js';
import { splitLog } from './split-log.js';

/**
 * Takes out of a history the dated entries that are no records: those under a heading above level 3, and those between
 * the records section's heading and its first record. An older tool, or a habit, puts them there.
 */
export function takeLooseEntries(history: Outline): { rest: Outline; loose: string } {
  const { recordsIntro, others, bytes, view } = history;
  const ranges: { start: number; end: number }[] = [];
  if (recordsIntro) {
    const body = { ...recordsIntro, start: lineEnd(view, recordsIntro.start) + 1 };
    if (splitLog(textOf(history, body).replaceAll('\r', '')).entries.some(({ date }) => date))
      ranges.push(body);
  }
  for (const [index, block] of others.entries()) {
    const isSubsection = /^ *###/.test(view.slice(block.start, block.start + 6));
    if (isSubsection) {
      if (ranges.at(-1)?.end === block.start) ranges.push(block);
      continue;
    }
    const stamp = readStamp(titleOf(history, block));
    // A day's heading that only groups records stays with them.
    const hasText =
      textOf(history, block).trim().includes('\n') ||
      /^ *###/.test(
        view.slice(block.end, others[index + 1]?.start === block.end ? block.end + 6 : 0),
      );
    if (stamp?.written.year && stamp.place === 'first' && hasText) ranges.push(block);
  }
  if (ranges.length === 0) return { rest: history, loose: '' };
  ranges.sort((a, b) => a.start - b.start);
  const kept = [...ranges, undefined].map((range, index) =>
    bytes.subarray(ranges[index - 1]?.end ?? 0, range?.start),
  );
  const loose = ranges.map(({ start, end }) => bytes.toString('utf8', start, end)).join('\n');
  return { rest: outline(Buffer.concat(kept)), loose: loose.replaceAll('\r\n', '\n') };
}
