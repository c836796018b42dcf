import { frequencyOf, postingsOf, type TermIndex } from '../index/term-index.js';
import { compoundTerms } from './compounds.js';
import { meaningTerms } from './meanings.js';
import type { Query } from './query.js';
import { respelledTerms } from './respell.js';
import { rarity, type Term } from './term.js';

/** A long prompt is cut to its rarest terms. */
const termLimit = 48;
/** Among more terms than this, a mended typo would change nothing. */
const typoLimit = 40;

/** What to look for: the query's own words, and the other ways in which the history may have put them. */
export function termsOf(index: TermIndex, query: Query): Term[] {
  const counted = query.tokens.map((token) => {
    const frequency = frequencyOf(index, token.key);
    return { token, frequency, worth: token.weight * rarity(index, frequency) };
  });
  const unknown = counted.flatMap(({ token, frequency }) =>
    frequency === 0 && token.isSubject ? token : [],
  );
  const known = counted.filter(({ frequency }) => frequency > 0);
  const meanings = meaningTerms(index, query, new Set(known.map(({ token }) => token.key)));
  const typed = known
    .sort((a, b) => b.worth - a.worth)
    .slice(0, termLimit)
    .map(({ token: { key, kind, text, weight, isSubject, position } }): Term => {
      // A word counts again among its synonyms, and must not outweigh those that have none.
      const isShared = meanings.some(
        (each) =>
          each.kind === 'synonym' &&
          position >= each.position &&
          position < each.position + each.width,
      );
      const share = kind === 'pair' || kind === 'character' ? 0.75 : 0.6;
      const kept = isShared ? share : 1;
      const postings = postingsOf(index, key);
      return {
        kind,
        spellings: [text],
        postings,
        weight: weight * kept,
        isSubject,
        position,
        width: kind === 'pair' ? 2 : 1,
      };
    });
  // What the glossary knows is spelled rightly.
  const unexplained = unknown.filter(
    ({ position }) => !meanings.some((each) => each.position === position),
  );
  return [
    ...typed,
    ...meanings,
    ...(typed.length > typoLimit ? [] : respelledTerms(index, query, unexplained)),
    ...compoundTerms(index, query, unexplained),
  ];
}
