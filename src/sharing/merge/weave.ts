import { align, type Matching } from './align.js';
import { anyOf, textsOf, undisputed, type Piece, type Row, type Versions } from './pieces.js';

export interface Weaving<P> {
  /** Where both sides add in one place: whether their next piece goes before ours. By default it never does. */
  goesBefore?: (theirs: P, ours: P) => boolean;
  /** The text for a piece that both sides changed, or nothing if they conflict. A side that deleted it has ''. */
  settle: (texts: Versions<string>, row: Row<P>) => string | undefined;
  /** What goes between two pieces that were neighbours in no version. */
  joint: (before: P, after: P) => string;
}

/** A three-way merge of lists of pieces. Returns nothing if one of them conflicts. */
export function mergePieces<P extends Piece>(
  versions: Versions<P[]>,
  rules: Matching<P> & Weaving<P>,
): string | undefined {
  return join(weave(align(versions, rules), rules), rules);
}

/** The rows in one order: the shared ones as the side that moved them has them, the others after what they followed. */
export function weave<P extends Piece>(
  rows: Versions<Row<P>[]>,
  { goesBefore }: Weaving<P>,
): Row<P>[] {
  const isShared = (row: Row<P>): boolean => Boolean(row.ours && row.theirs);
  const isEverywhere = (row: Row<P>): boolean => Boolean(row.base) && isShared(row);
  const oldOrder = rows.base.filter(isEverywhere);
  const theyMoved = rows.theirs.filter(isEverywhere).some((row, index) => row !== oldOrder[index]);
  const [ours, theirs] = [ownRuns(rows.ours, isShared), ownRuns(rows.theirs, isShared)];

  const shared = (theyMoved ? rows.theirs : rows.ours).filter(isShared);
  return [undefined, ...shared].flatMap((anchor) => {
    const additions = interleave(ours.get(anchor) ?? [], theirs.get(anchor) ?? [], goesBefore);
    return anchor ? [anchor, ...additions] : additions;
  });
}

/** What both sides added in one place, each side's in its own order. */
function interleave<P>(
  ours: Row<P>[],
  theirs: Row<P>[],
  goesBefore: Weaving<P>['goesBefore'],
): Row<P>[] {
  const mixed: Row<P>[] = [];
  let next = 0;
  for (const own of ours) {
    for (; next < theirs.length; next++) {
      const other = theirs[next] as Row<P>;
      if (!goesBefore?.(anyOf(other), anyOf(own))) break;
      mixed.push(other);
    }
    mixed.push(own);
  }
  return mixed.concat(theirs.slice(next));
}

/** The text of woven rows, or nothing if one of them conflicts. */
export function join<P extends Piece>(
  rows: Row<P>[],
  { settle, joint }: Weaving<P>,
): string | undefined {
  const parts: string[] = [];
  let previous: Row<P> | undefined;
  for (const row of rows) {
    const texts = textsOf(row);
    const text = undisputed(texts) ?? settle(texts, row);
    if (text === undefined) return undefined;
    if (!text) continue;
    if (previous) parts.push(leadOf(previous, row) ?? joint(anyOf(previous), anyOf(row)));
    parts.push(text);
    previous = row;
  }
  return parts.join('');
}

/** The rows that only this side has, by the shared row that they follow. What the other side deleted is left out. */
function ownRuns<P extends Piece>(
  rows: Row<P>[],
  isShared: (row: Row<P>) => boolean,
): Map<Row<P> | undefined, Row<P>[]> {
  const runs = new Map<Row<P> | undefined, Row<P>[]>();
  let anchor: Row<P> | undefined;
  for (const row of rows) {
    if (isShared(row)) anchor = row;
    else if (anyOf(row).text === row.base?.text) continue;
    else if (runs.has(anchor)) runs.get(anchor)?.push(row);
    else runs.set(anchor, [row]);
  }
  return runs;
}

/** What stood between two rows where they were neighbours. */
function leadOf(before: Row, after: Row): string | undefined {
  const leadIn = (version: keyof Row): string | undefined =>
    before[version] && after[version]?.previous === before[version]
      ? after[version].lead
      : undefined;
  const ours = leadIn('ours');
  return ours === undefined || ours === leadIn('base') ? (leadIn('theirs') ?? ours) : ours;
}
