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
import { fingerprint, viewOf } from '../../text/fingerprint.js';

/** Where a document comes from: a block of the file, a stretch of a very long one, or a knowledge item. */
export interface Extent {
  line: number;
  /** In bytes; for a knowledge item, its number in the list. */
  start: number;
  size: number;
  print: number;
  kind: number;
  /** The first extent of the block that this one continues. */
  head?: Extent;
}

/** No search reads more than this for one hit, however long a record is. */
const extentBytes = 24 * 1024;

export function blockExtents(history: Outline): Extent[] {
  const view = viewOf(history.bytes);
  const extents: Extent[] = [];
  const add = ({ start, end, line }: Block, kind: number): void => {
    let head: Extent | undefined;
    for (let from = start, to; from < end; from = to) {
      to = end - from > extentBytes ? breakBefore(history.bytes, from + extentBytes) : end;
      const print = fingerprint(view, from, to, head?.print ?? kind);
      const extent = { line, start: from, size: to - from, print, kind, head };
      extents.push(extent);
      head ??= extent;
    }
  };
  for (const block of history.records) add(block, 0);
  for (const block of history.others) add(block, flags.other);
  return extents;
}

export function knowledgeExtents(items: KnowledgeItem[]): Extent[] {
  return items.map(({ line, text }, start) => ({
    line,
    start,
    size: text.length,
    print: wordKey(text),
    kind: flags.knowledge,
    head: undefined,
  }));
}

/** Makes the documents of extents. Those that continue a block share its date, host and links. */
export function documentMaker(bytes: Buffer, items: KnowledgeItem[]): (extent: Extent) => Document {
  const textOf = ({ start, size }: Extent): string => bytes.toString('utf8', start, start + size);
  let last: { head: Extent; document: Document } | undefined;
  return (extent) => {
    const item = extent.kind === flags.knowledge && items[extent.start];
    if (item) return knowledgeDocument({ ...item, text: item.text.slice(0, extentBytes) });
    const head = extent.head ?? extent;
    if (last?.head.start !== head.start)
      last = { head, document: recordDocument(readRecord(textOf(head), head.line)) };
    const facts = { ...last.document.facts, flags: last.document.facts.flags | extent.kind };
    return extent.head
      ? textDocument(textOf(extent), { ...facts, flags: facts.flags | flags.continued })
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
