import { outline } from '../../src/history/outline.js';
import { recordAt } from '../../src/history/record.js';
import { mergeHistories } from '../../src/sharing/merge/merge-histories.js';

export const read = (text: string) => outline(Buffer.from(text));

export function recordsOf(text: string) {
  const history = read(text);
  return history.records.map((block) => recordAt(history, block));
}

export const headingsOf = (text: string) => recordsOf(text).map(({ heading }) => heading);

export function merge(
  base: string,
  ours: string,
  theirs: string,
  onConflict: 'mark' | 'keep-both' = 'mark',
) {
  const { bytes, conflicts } = mergeHistories(
    { base: read(base), ours: read(ours), theirs: read(theirs) },
    onConflict,
  );
  return { text: bytes.toString(), conflicts };
}

/** A record whose first and last lines every other such record shares, as real ones often do. */
export const record = (heading: string, conclusion = `${heading.split('｜').at(-1)}的结论`) =>
  `### ${heading}\n\n- 关键词：订单\n- 核心问题：下单失败\n- 结论与决策：${conclusion}\n- 涉及位置：src/order.ts\n`;

export const withRecords = (history: string, ...records: string[]) =>
  history.replace('（最新在上）\n', (title) => [title, ...records].join('\n'));

/** Replaces text that must be there. */
export function edit(text: string, ...pairs: [from: string, to: string][]) {
  return pairs.reduce((edited, [from, to]) => {
    if (!edited.includes(from)) throw new Error(`The fixture lacks "${from}"`);
    return edited.replace(from, () => to);
  }, text);
}
