import { frequencyOf, postingsOf, type Postings, type TermIndex } from '../index/term-index.js';
import type { TokenKind } from '../words/tokenise.js';
import type { Query, QueryToken } from './query.js';
import { respell } from './respell.js';
import { T } from './tune.js';

/** Something to look for. */
export interface Term {
  kind: TokenKind | 'meaning';
  /** The texts that count as it. */
  spellings: string[];
  postings: Postings[];
  weight: number;
  isSubject: boolean;
  /** The query's positions that it stands for. */
  position: number;
  width: number;
}

/** A long prompt is cut to its rarest terms. */
const termLimit = 48;

export function termsOf(index: TermIndex, query: Query): Term[] {
  const counted = query.tokens.map((token) => ({ token, frequency: frequencyOf(index, token.key) }));
  const known = counted.filter(({ frequency }) => frequency > 0);
  const worth = ({ token, frequency }: (typeof known)[number]): number => token.weight * rarity(index, frequency);
  const terms = known
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, termLimit)
    .map(({ token }) => termOf(token, [token.text], postingsOf(index, token.key)));

  const unknown = counted.filter(({ frequency }) => frequency === 0).map(({ token }) => token);
  for (const { token, words } of respell(index, unknown, query.tokens)) {
    const postings = words.flatMap(({ key }) => postingsOf(index, key));
    terms.push({
      ...termOf(
        token,
        words.map(({ text }) => text),
        postings,
      ),
      weight: T.typo,
    });
  }
  return terms;
}

/** BM25's inverse document frequency. */
export function rarity({ documents }: TermIndex, frequency: number): number {
  return Math.log(1 + (documents - frequency + 0.5) / (frequency + 0.5));
}

function termOf({ kind, weight, isSubject, position }: QueryToken, spellings: string[], postings: Postings[]): Term {
  return { kind, spellings, postings, weight, isSubject, position, width: kind === 'pair' ? 2 : 1 };
}
