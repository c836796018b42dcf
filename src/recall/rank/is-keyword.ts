import { zones } from '../index/occurrence.js';
import { postingsOf, type TermIndex } from '../index/term-index.js';
import { asksToResume } from '../words/asking-words.js';
import { stopCharacters } from '../../text/words/stop-words.js';
import type { Query } from './query.js';

/** Vague words and words of asking, such as 任务 or `next`, are a subject after all where a record has them as keywords. */
export function isKeyword(index: TermIndex, { text, tokens, periods, isSearch }: Query): boolean {
  const all = tokens.filter(({ kind }) => kind !== 'character' && kind !== 'form');
  const vague = all.filter(
    ({ isSubject, text }) =>
      isSubject && !Array.from(text).some((each) => stopCharacters.includes(each)),
  );
  // Someone who searches for `resume` and nothing else means the word.
  const isOneWord = isSearch && /^[a-z]+$/i.test(text.trim());
  const words = vague.length > 0 && !asksToResume.test(text) ? vague : all;
  return (
    words.length > 0 &&
    periods.length === 0 &&
    words.every(({ key }) =>
      postingsOf(index, key).some(
        ({ list }) => isOneWord || list.some((each) => (each & 3) === zones.keyword),
      ),
    )
  );
}
