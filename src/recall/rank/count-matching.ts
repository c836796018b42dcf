import { cell } from '../../text/cell.js';
import { documentShift } from '../index/occurrence.js';
import { flags } from '../index/table.js';
import type { TermIndex } from '../index/term-index.js';
import type { Term } from './term.js';

/** How many records hold a word of the query's subject. One Chinese character out of a word is no match. */
export function countMatching(
  { table }: TermIndex,
  terms: Term[],
  passes: (slot: number) => boolean,
  anyWordCounts: boolean,
): number {
  const subject = terms.filter(({ isSubject }) => isSubject || anyWordCounts);
  const words = subject.filter(({ kind }) => kind !== 'character' && kind !== 'form');
  const isCounted = new Uint8Array(table.line.length);
  let total = 0;
  for (const { base, list } of (words.length > 0 ? words : subject).flatMap(
    ({ postings }) => postings,
  )) {
    for (let at = 0; at < list.length; at++) {
      const slot = base + (cell(list, at) >> documentShift);
      if (isCounted[slot]) continue;
      isCounted[slot] = 1;
      if (!(cell(table.flags, slot) & (flags.knowledge | flags.continued)) && passes(slot))
        total += 1;
    }
  }
  return total;
}
