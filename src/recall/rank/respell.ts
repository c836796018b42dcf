import { slipBetween } from '../../text/slip-between.js';
import { wordKey } from '../../text/words/keys.js';
import { frequencyOf, postingsOf, type TermIndex } from '../index/term-index.js';
import { stem } from '../../text/words/stem.js';
import type { Query, QueryToken } from './query.js';
import type { Term } from './term.js';

const mostRespelled = 4;
const mostWords = 4;

/** For words that the history lacks, those it has that are one slip of the hand away, or that they begin. */
export function respelledTerms(index: TermIndex, { tokens }: Query, unknown: QueryToken[]): Term[] {
  return unknown
    .filter(({ kind, text }) => kind !== 'form' && /^[a-z][a-z\d]{3,39}$/.test(text))
    .slice(0, mostRespelled)
    .flatMap(({ kind, position, text }) => {
      const typed = tokens.find(
        (each) => each.kind === 'form' && each.position === position && stem(each.text) === text,
      );
      const spellings = [...new Set(lookAlikes(index, typed?.text ?? text).map(stem))].slice(
        0,
        mostWords,
      );
      const postings = spellings.flatMap((spelling) => postingsOf(index, wordKey(spelling)));
      return postings.length > 0
        ? { kind, spellings, postings, weight: 0.9, isSubject: true, position, width: 1 }
        : [];
    });
}

function lookAlikes(index: TermIndex, typed: string): string[] {
  // One slip leaves either the start or the end whole.
  const middle = typed.length >> 1;
  const found = new Set<string>();
  for (const { segment } of index.parts) {
    const words = segment.words();
    for (const piece of [`\n${typed.slice(0, middle)}`, `${typed.slice(middle + 1)}\n`]) {
      for (let at = words.indexOf(piece); at >= 0; at = words.indexOf(piece, at + 1)) {
        const start = words.lastIndexOf('\n', at) + 1;
        const word = words.slice(start, words.indexOf('\n', start));
        if (word.startsWith(typed) || (typed.length > 4 && slipBetween(typed, word)))
          found.add(word);
      }
    }
  }
  return [...found]
    .sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
    .filter((word) => frequencyOf(index, wordKey(word)) > 0);
}
