import type { Block, Outline } from './outline.js';

/** The whole file as blocks, in order, from the title on. */
export function allBlocks(history: Outline): Block[] {
  return [...otherBlocks(history), ...history.knowledge, ...history.records].sort(
    (a, b) => a.start - b.start,
  );
}

/** What is neither knowledge nor a record. */
export function otherBlocks({ knowledge, recordsIntro, records, others, bytes }: Outline): Block[] {
  const firsts = [knowledge[0], recordsIntro, records[0], others[0]].map(
    (block) => block?.start ?? bytes.length,
  );
  return [
    { start: 0, end: Math.min(...firsts), line: 1 },
    ...(recordsIntro ? [recordsIntro] : []),
    ...others,
  ];
}
