import { Draft } from '../history/draft.js';
import { lineEnd } from '../history/fences.js';
import { outline, textOf, titleOf, type Block, type Outline } from '../history/outline.js';
import { readStamp } from './stamps.js';
import { splitLog } from './split-log.js';

/**
 * Takes out of a history the dated entries that are no records: those under a heading above level 3, and those between
 * the records section's heading and its first record. An older tool, or a habit, puts them there.
 */
export function takeLooseEntries(history: Outline): { rest: Outline; loose: string } {
  const loose = [...aboveFirstRecord(history), ...underOwnHeadings(history)];
  if (loose.length === 0) return { rest: history, loose: '' };
  const draft = new Draft(history);
  for (const block of loose) draft.edit(block, () => '');
  const texts = loose.sort((a, b) => a.start - b.start).map((block) => textOf(history, block));
  return {
    rest: outline(Buffer.concat(draft.chunks())),
    loose: texts.join('\n').replaceAll('\r\n', '\n'),
  };
}

function aboveFirstRecord(history: Outline): Block[] {
  const { recordsIntro, view } = history;
  if (!recordsIntro) return [];
  const body = { ...recordsIntro, start: lineEnd(view, recordsIntro.start) + 1 };
  const { entries } = splitLog(textOf(history, body).replaceAll('\r', ''));
  return entries.some(({ date }) => date) ? [body] : [];
}

function underOwnHeadings(history: Outline): Block[] {
  const isSubsection = (block: Block): boolean => /^ *###/.test(textOf(history, block));
  const loose: Block[] = [];
  for (const [index, block] of history.others.entries()) {
    if (isSubsection(block)) {
      if (loose.at(-1)?.end === block.start) loose.push(block);
      continue;
    }
    const stamp = readStamp(titleOf(history, block));
    if (!stamp?.written.year || stamp.place !== 'first') continue;
    // A day's heading that only groups records stays with them.
    const next = history.others[index + 1];
    const hasSubsection = next?.start === block.end && isSubsection(next);
    if (hasSubsection || textOf(history, block).trim().includes('\n')) loose.push(block);
  }
  return loose;
}
