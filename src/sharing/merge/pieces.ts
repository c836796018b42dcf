export interface Versions<T> {
  base: T;
  ours: T;
  theirs: T;
}

/** What is merged whole or not at all: a block of the file, a line of a block, a statement of a line. */
export interface Piece {
  text: string;
  /** Only pieces of one kind can be versions of each other. */
  kind: string;
  /** What stood between it and the piece before. */
  lead: string;
  previous?: Piece;
}

/** One piece in each version that has it. */
export type Row<P = Piece> = Partial<Versions<P>>;

export interface Range {
  start: number;
  end: number;
  kind: string;
}

export function piecesAt(text: string, ranges: Range[]): Piece[] {
  let previous: Piece | undefined;
  return ranges.map(({ start, end, kind }, index) => {
    const lead = text.slice(ranges[index - 1]?.end ?? 0, start);
    return (previous = { text: text.slice(start, end), kind, lead, previous });
  });
}

/** Like `piecesAt`, with a piece for whatever stands between the ranges too, such as a comment or a rule. */
export function piecesCovering(text: string, ranges: Range[]): Piece[] {
  const covering = [...ranges, undefined].flatMap((range, index) => {
    const from = ranges[index - 1]?.end ?? 0;
    const between = text.slice(from, range?.start);
    const start = from + between.lastIndexOf('\n', between.search(/\S/)) + 1;
    const loose = between.trim()
      ? [{ start, end: from + between.trimEnd().length, kind: 'loose' }]
      : [];
    return range ? [...loose, range] : loose;
  });
  return piecesAt(text, covering);
}

export function mapVersions<T, U>(versions: Versions<T>, change: (version: T) => U): Versions<U> {
  return {
    base: change(versions.base),
    ours: change(versions.ours),
    theirs: change(versions.theirs),
  };
}

/** The version that stands, unless both sides changed it, and differently. */
export function undisputed<T>({ base, ours, theirs }: Versions<T>): T | undefined {
  if (ours === theirs || theirs === base) return ours;
  return ours === base ? theirs : undefined;
}

/** A row's texts. A missing piece has none. */
export function textsOf({ base, ours, theirs }: Row): Versions<string> {
  return { base: base?.text ?? '', ours: ours?.text ?? '', theirs: theirs?.text ?? '' };
}

export function anyOf<P>(row: Row<P>): P {
  return (row.ours ?? row.theirs ?? row.base) as P;
}
