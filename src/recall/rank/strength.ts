import type { TermIndex } from '../index/term-index.js';
import type { ScoredTerm } from './bm25.js';
import type { Query } from './query.js';
import { rarity } from './terms.js';
import { T } from './tune.js';

export function strengthTest(index: TermIndex, query: Query, terms: ScoredTerm[]): (held: ScoredTerm[]) => boolean {
  const positions = new Set(
    query.tokens.filter(({ isSubject, kind }) => isSubject && kind !== 'pair').map(({ position }) => position),
  );
  return (held) => {
    const covered = new Set(
      held.flatMap(({ kind, position, width, isSubject }) =>
        kind === 'character' || !isSubject ? [] : Array.from({ length: width }, (_, at) => position + at),
      ),
    );
    return terms.length > 0 && rarity(index, 1) > 0 && covered.size * query.alternatives >= T.strong * positions.size;
  };
}
