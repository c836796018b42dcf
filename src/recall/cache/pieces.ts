import type { KnowledgeItem } from '../../history/knowledge.js';
import type { Block, Outline } from '../../history/outline.js';
import { readRecord } from '../../history/record.js';
import {
  knowledgeDocument,
  recordDocument,
  textDocument,
  type Document,
} from '../index/document.js';
import { wordKey } from '../../text/words/keys.js';
import { flags } from '../index/table.js';
import { fingerprint, viewOf } from './fingerprint.js';

/** Where a document comes from: a block of the file, a stretch of a very long one, or a knowledge item. */
export interface Piece {
  line: number;
  /** In bytes; for a knowledge item, its number in the list. */
  start: number;
  size: number;
  print: number;
  kind: number;
  /** The first piece of the block that this one continues. */
  head?: Piece;
}

/** No search reads more than this for one hit, however long a record is. */
const pieceBytes = 24 * 1024;

export function blockPieces(history: Outline): Piece[] {
  const view = viewOf(history.bytes);
  const pieces: Piece[] = [];
  const add = ({ start, end, line }: Block, kind: number): void => {
    let head: Piece | undefined;
    for (let from = start, to; from < end; from = to) {
      to = end - from > pieceBytes ? breakBefore(history.bytes, from + pieceBytes) : end;
      const print = fingerprint(view, from, to, head?.print ?? kind);
      const piece = { line, start: from, size: to - from, print, kind, head };
      pieces.push(piece);
      head ??= piece;
    }
  };
  for (const block of history.records) add(block, 0);
  for (const block of history.others) add(block, flags.other);
  return pieces;
}

export function knowledgePieces(items: KnowledgeItem[]): Piece[] {
  return items.map(({ line, text }, start) => ({
    line,
    start,
    size: text.length,
    print: wordKey(text),
    kind: flags.knowledge,
    head: undefined,
  }));
}

/** Makes the documents of pieces. Those that continue a block share its date, host and links. */
export function documentMaker(bytes: Buffer, items: KnowledgeItem[]): (piece: Piece) => Document {
  const textOf = ({ start, size }: Piece): string => bytes.toString('utf8', start, start + size);
  let last: { head: Piece; document: Document } | undefined;
  return (piece) => {
    const item = piece.kind === flags.knowledge && items[piece.start];
    if (item) return knowledgeDocument({ ...item, text: item.text.slice(0, pieceBytes) });
    const head = piece.head ?? piece;
    if (last?.head.start !== head.start)
      last = { head, document: recordDocument(readRecord(textOf(head), head.line)) };
    const facts = { ...last.document.facts, flags: last.document.facts.flags | piece.kind };
    return piece.head
      ? textDocument(textOf(piece), { ...facts, flags: facts.flags | flags.continued })
      : { ...last.document, facts };
  };
}

/** The end of a line, or else of a word or a character, shortly before `limit`. */
function breakBefore(bytes: Buffer, limit: number): number {
  const tail = bytes.subarray(limit - 4096, limit);
  const gap = [10, 32].map((byte) => tail.lastIndexOf(byte)).find((at) => at >= 0);
  return (
    limit -
    tail.length +
    (gap === undefined ? tail.findLastIndex((byte) => byte >> 6 !== 2) : gap + 1)
  );
}
