import type { Draft } from '../../history/draft.js';
import { headingIn, stampOf, newerFirst } from '../../history/heading.js';
import type { Block, Outline } from '../../history/outline.js';
import { blankLineAfter } from '../../text/lines.js';

/** The time of each record that counts. */
type Stamps = ReadonlyMap<Block, string>;

interface Run {
  /** As they should stand. */
  sorted: Block[];
  /** The most records that can stay where they are. */
  staying: Set<Block>;
}

/** A record with no date, or with only the other's day, may be the newer one. */
export function isSurelyOlder(stamp: string, other: string): boolean {
  return stamp < other && !other.startsWith(stamp);
}

/** The fewest records that must move for the rest to be newest first. */
export function misplacedRecords(history: Outline, stamps: Stamps): Block[] {
  return runs(history, stamps).flatMap(({ sorted, staying }) =>
    sorted.filter((block) => !staying.has(block)),
  );
}

/** Moves the misplaced records of a draft, each to stand by a record that stays. Returns how many moved. */
export function reorder(draft: Draft): number {
  const spaced = (text: string): string => text + blankLineAfter(text, draft.history.eol);
  const present = draft.history.records.filter((block) => draft.text(block));
  const stamps = new Map(present.map((block) => [block, stampOf(headingIn(draft.text(block)))]));
  let moved = 0;
  for (const { sorted, staying } of runs(draft.history, stamps)) {
    let carried = '';
    for (const block of sorted) {
      const text = draft.text(block);
      draft.edit(block, () => (staying.has(block) ? carried + text : ''));
      carried = staying.has(block) ? '' : carried + spaced(text);
    }
    const last = sorted.findLast((block) => staying.has(block));
    if (last && carried) draft.edit(last, (text) => spaced(text) + carried);
    moved += sorted.length - staying.size;
  }
  return moved;
}

/** A heading of the user's own between records, such as a month's name, keeps its records under it. */
function runs(history: Outline, stamps: Stamps): Run[] {
  const adjacent: { block: Block; stamp: string }[][] = [];
  for (const [index, block] of history.records.entries()) {
    if (history.records[index - 1]?.end !== block.start) adjacent.push([]);
    const stamp = stamps.get(block);
    if (stamp !== undefined) adjacent.at(-1)?.push({ block, stamp });
  }
  return adjacent.map((run) => {
    const sorted = run.sort((a, b) => newerFirst(a.stamp, b.stamp)).map(({ block }) => block);
    return { sorted, staying: longestInFileOrder(sorted) };
  });
}

/** The longest increasing subsequence, by patience sorting. */
function longestInFileOrder(blocks: Block[]): Set<Block> {
  const tails: Block[] = [];
  const previous = new Map<Block, Block | undefined>();
  for (const block of blocks) {
    let low = 0;
    let high = tails.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((tails[middle] as Block).start < block.start) low = middle + 1;
      else high = middle;
    }
    previous.set(block, tails[low - 1]);
    tails[low] = block;
  }
  const longest = new Set<Block>();
  for (let block = tails.at(-1); block; block = previous.get(block)) longest.add(block);
  return longest;
}
