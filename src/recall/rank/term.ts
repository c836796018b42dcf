import type { Postings, TermIndex } from '../index/term-index.js';
import type { TokenKind } from '../../text/words/tokenise.js';

/** Something to look for. */
export interface Term {
  /** A `synonym` or `translation` stands for all the glossary's ways to say something in one language. */
  kind: TokenKind | 'synonym' | 'translation';
  /** The texts that count as it. */
  spellings: string[];
  postings: Postings[];
  weight: number;
  isSubject: boolean;
  /** The query's positions that it stands for. */
  position: number;
  width: number;
}

/** BM25's inverse document frequency. */
export function rarity({ documents }: TermIndex, frequency: number): number {
  return Math.log(1 + (documents - frequency + 0.5) / (frequency + 0.5));
}
