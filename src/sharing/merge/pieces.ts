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
  const pieces: Piece[] = [];
  let previousEnd = 0;
  for (const { start, end, kind } of ranges) {
    const lead = text.slice(previousEnd, start);
    pieces.push({ text: text.slice(start, end), kind, lead, previous: pieces.at(-1) });
    previousEnd = end;
  }
  return pieces;
}

/** Like `piecesAt`, with a piece for whatever stands between the ranges too, such as a comment or a rule. */
export function piecesCovering(text: string, ranges: Range[]): Piece[] {
  const covering: Range[] = [];
  let previousEnd = 0;
  for (const range of ranges) {
    covering.push(...looseText(text, previousEnd, range.start), range);
    previousEnd = range.end;
  }
  covering.push(...looseText(text, previousEnd, text.length));
  return piecesAt(text, covering);
}

/** The lines with text between two offsets, as one range. */
function looseText(text: string, from: number, to: number): Range[] {
  const between = text.slice(from, to);
  const firstCharacter = between.search(/\S/);
  if (firstCharacter < 0) return [];
  const start = from + between.lastIndexOf('\n', firstCharacter) + 1;
  return [{ start, end: from + between.trimEnd().length, kind: 'loose' }];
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
