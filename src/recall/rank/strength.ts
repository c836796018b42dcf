import type { TermIndex } from '../index/term-index.js';
import type { ScoredTerm } from './bm25.js';
import type { HeldTerm } from './closeness.js';
import type { Query } from './query.js';

const surenessOf: Partial<Record<ScoredTerm['kind'], number>> = { synonym: 0.5, translation: 0.7 };
/** What a word counts for outside the topic, keywords and locations. */
const bodyShare = 0.45;
const enough = 1.2;
/** For a document that holds nearly all that the prompt is about. */
const enoughIfAll = 0.8;

/**
 * Whether a document is worth offering to someone who did not ask: it must hold much of what the prompt is about, or
 * have several of its rare words, or a name from the code, in its topic, keywords or locations. Evidence is counted in
 * words that only one document has.
 */
export function strengthTest(
  index: TermIndex,
  query: Query,
  terms: ScoredTerm[],
): (held: HeldTerm[]) => boolean {
  // A short history may be all about one thing, which makes that no commonplace.
  const span = Math.log(Math.max(index.documents + 1, 100));
  const rareness = ({ frequency }: ScoredTerm): number =>
    1 - Math.log(Math.max(1, frequency)) / span;
  // What the history has never heard of is as telling as its rarest word.
  const asked = new Map(query.places);
  for (const term of terms) {
    const size = query.places.get(term.position);
    if (size && (term.kind === 'word' || term.kind === 'character'))
      asked.set(term.position, size * (0.3 + 0.7 * rareness(term)));
  }
  const total = sum(asked) / query.alternatives;

  return (held) => {
    const covered = new Map<number, number>();
    const evidence = new Map<number, number>();
    for (const { term, isProminent } of held) {
      if (term.kind === 'character' || term.kind === 'form') continue;
      const sureness = surenessOf[term.kind] ?? 1;
      const telling =
        sureness * rareness(term) * (isProminent ? 1 : bodyShare) * (term.kind === 'whole' ? 2 : 1);
      for (let place = term.position; place < term.position + term.width; place++) {
        raise(covered, place, sureness * (asked.get(place) ?? 0));
        raise(evidence, place, telling * (query.places.get(place) ?? 0));
      }
    }
    const share = Math.min(1, sum(covered) / total);
    return (
      sum(evidence) * Math.sqrt(share) >= enough || (share >= 0.9 && sum(evidence) >= enoughIfAll)
    );
  };
}

function raise(values: Map<number, number>, place: number, value: number): void {
  if (value > (values.get(place) ?? 0)) values.set(place, value);
}

function sum(values: Map<number, number>): number {
  let total = 0;
  for (const value of values.values()) total += value;
  return total;
}
