import { wordKey } from '../../text/words/keys.js';
import { phrasePostings } from '../index/phrase.js';
import { postingsOf, type Postings, type TermIndex } from '../index/term-index.js';
import { stem } from '../../text/words/stem.js';
import type { Query, QueryToken } from './query.js';
import type { Term } from './term.js';

/** Only the first words are tried: this is for queries that someone typed, not for pasted text. */
const mostWords = 12;
const mostSplit = 2;

/** Finds `websocket` for "web socket", and "road map" for `roadmap`, which is among the `unknown`. */
export function compoundTerms(
  index: TermIndex,
  { text, tokens }: Query,
  unknown: QueryToken[],
): Term[] {
  const terms: Term[] = [];
  const add = (
    { position, isSubject }: QueryToken,
    width: number,
    spelling: string,
    postings: Postings[],
  ): void => {
    if (postings.length > 0)
      terms.push({
        kind: 'word',
        spellings: [spelling],
        postings,
        weight: 0.8,
        isSubject,
        position,
        width,
      });
  };

  const neighbours = [...text.toLowerCase().matchAll(/\b([a-z]{2,20}) (?=([a-z]{2,20})\b)/g)].slice(
    0,
    mostWords,
  );
  for (const [, first = '', second = ''] of neighbours) {
    const [root, joined] = [stem(first), stem(first + second)];
    const token = tokens.find((each) => each.text === root);
    if (token && !tokens.some((each) => each.text === joined))
      add(token, 2, joined, postingsOf(index, wordKey(joined)));
  }

  for (const token of unknown
    .filter(({ kind, text }) => kind === 'word' && text.length <= 24)
    .slice(0, mostSplit)) {
    for (let at = 2; at < token.text.length - 1; at++) {
      const halves = [stem(token.text.slice(0, at)), token.text.slice(at)];
      const parts = halves.map((half, position) => ({ key: wordKey(half), position }));
      add(token, 1, token.text.slice(at), phrasePostings(index, parts));
    }
  }
  return terms;
}
