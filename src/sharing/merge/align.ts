import { groupBy } from '../../text/group-by.js';
import { similarity, wordSet } from '../../text/words/word-set.js';
import type { Piece, Row, Versions } from './pieces.js';

export interface Matching<P> {
  /** What makes two pieces the same one, the surest first. Each key is tried on those that are still unmatched. */
  keys: ((piece: P) => string | undefined)[];
  /** Whether a piece that a side lacks may have been rewritten as the one that stands in its place. */
  mayBeRewritten?: (piece: P, side: 'ours' | 'theirs') => boolean;
  /** Whether a side's new piece may be such a rewrite. By default any may. */
  mayBeRewrite?: (piece: P) => boolean;
  /** Whether two matching pieces that the base lacks are one addition, not two that look alike. */
  areOneAddition?: (ours: P, theirs: P) => boolean;
}

/** Past this many pairs in one place, likeness is not worth its quadratic cost. */
const mostComparisons = 10_000;
const leastLikeness = 0.5;

/** Each version's pieces as rows, in its own order. The versions of one piece share a row. */
export function align<P extends Piece>(
  versions: Versions<P[]>,
  matching: Matching<P>,
): Versions<Row<P>[]> {
  const rows = new Map<P, Row<P>>(versions.base.map((base) => [base, { base }]));
  const enter = (side: 'ours' | 'theirs', piece: P, partner: P | undefined): Row<P> => {
    const row = (partner && rows.get(partner)) ?? {};
    row[side] = piece;
    rows.set(piece, row);
    return row;
  };
  const base = [...rows.values()];
  const [ourOrigins, theirOrigins] = [
    origins(versions, 'ours', matching),
    origins(versions, 'theirs', matching),
  ];
  const twins = matchByKeys(
    versions.ours.filter((piece) => !ourOrigins.has(piece)),
    versions.theirs.filter((piece) => !theirOrigins.has(piece)),
    matching.keys,
    matching.areOneAddition,
  );
  return {
    base,
    ours: versions.ours.map((piece) => enter('ours', piece, ourOrigins.get(piece))),
    theirs: versions.theirs.map((piece) =>
      enter('theirs', piece, theirOrigins.get(piece) ?? twins.get(piece)),
    ),
  };
}

/** The piece of the base behind each of a side's pieces that has one. */
function origins<P extends Piece>(
  versions: Versions<P[]>,
  side: 'ours' | 'theirs',
  matching: Matching<P>,
): Map<P, P> {
  const { keys, mayBeRewritten, mayBeRewrite = () => true } = matching;
  const [old, fresh] = [[...versions.base], [...versions[side]]];
  const found = new Map<P, P>();
  // A history grows at the top, so its long end is nearly always the same.
  const [key] = keys;
  const isSame = (a?: P, b?: P): boolean => Boolean(a && b && key?.(a) && key(a) === key(b));
  while (isSame(old.at(-1), fresh.at(-1))) found.set(fresh.pop() as P, old.pop() as P);
  for (const [piece, origin] of matchByKeys(old, fresh, keys)) found.set(piece, origin);
  if (!mayBeRewritten) return found;

  const kept = new Set(found.values());
  const gone = byAnchor(versions.base, (piece) => (kept.has(piece) ? piece : undefined));
  for (const [anchor, added] of byAnchor(versions[side], (piece) => found.get(piece))) {
    const candidates = (gone.get(anchor) ?? []).filter((piece) => mayBeRewritten(piece, side));
    for (const [piece, origin] of matchRewritten(candidates, added.filter(mayBeRewrite)))
      found.set(piece, origin);
  }
  return found;
}

function matchByKeys<P>(
  old: P[],
  fresh: P[],
  keys: Matching<P>['keys'],
  accepts: (old: P, fresh: P) => boolean = () => true,
): Map<P, P> {
  const found = new Map<P, P>();
  for (const key of keys) {
    if (old.length === 0 || fresh.length === 0) break;
    const waiting = groupBy(old.toReversed(), key);
    waiting.delete(undefined);
    const taken = new Set<P>();
    fresh = fresh.filter((piece) => {
      const candidates = waiting.get(key(piece)) ?? [];
      const index = candidates.findLastIndex((candidate) => accepts(candidate, piece));
      if (index < 0) return true;
      const origin = candidates.splice(index, 1)[0] as P;
      found.set(piece, origin);
      taken.add(origin);
      return false;
    });
    old = old.filter((piece) => !taken.has(piece));
  }
  return found;
}

/** The unmatched pieces, by the matched one that they follow. */
function byAnchor<P>(pieces: P[], anchorOf: (piece: P) => P | undefined): Map<P | undefined, P[]> {
  const runs = new Map<P | undefined, P[]>();
  let run: P[] = [];
  runs.set(undefined, run);
  for (const piece of pieces) {
    const anchor = anchorOf(piece);
    if (anchor) {
      run = [];
      runs.set(anchor, run);
    } else {
      run.push(piece);
    }
  }
  return runs;
}

/**
 * Guesses which new piece is a rewrite of which old one: those that read alike, then the rest in order. A guess only
 * decides where two sides' changes meet and so conflict. It never drops a text.
 */
function matchRewritten<P extends Piece>(old: P[], fresh: P[]): Map<P, P> {
  const found = new Map<P, P>();
  const left = new Set(old);
  if (old.length * fresh.length <= mostComparisons) {
    const pairs = old
      .flatMap((a) =>
        fresh.map((b) => ({ a, b, likeness: similarity(wordSet(a.text), wordSet(b.text)) })),
      )
      .filter(({ a, b, likeness }) => a.kind === b.kind && likeness >= leastLikeness)
      .sort((x, y) => y.likeness - x.likeness);
    for (const { a, b } of pairs) if (!found.has(b) && left.delete(a)) found.set(b, a);
  }
  const rest = fresh.filter((piece) => !found.has(piece));
  return new Map([...found, ...matchByKeys([...left], rest, [({ kind }) => kind])]);
}
