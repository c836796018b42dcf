import { lineEndingOf, type LineEnding } from '../text/lines.js';
import { lineEnd } from './fences.js';
import { titles } from './format.js';
import { headingText, parseHeading, type Heading } from './heading.js';
import { scan, type Scan } from './scan.js';

/** A stretch of the file, in bytes, from a heading to the next block. */
export interface Block {
  start: number;
  end: number;
  line: number;
}

export interface Outline extends Omit<Scan, 'headings'> {
  bytes: Buffer;
  /** The bytes read as Latin-1, for searching by byte offset. */
  view: string;
  eol: LineEnding;
  /** The knowledge section, whole. A hand-edited file may have none, or several. */
  knowledge: Block[];
  /** The records section's heading and any text before its first record. */
  recordsIntro?: Block;
  records: Block[];
  /** Everything else after the title, a block to a heading. */
  others: Block[];
}

/** A section of the file. `extra` is one that a person added. */
type Part = 'knowledge' | 'records' | 'other' | 'extra';

/** Divides a history into blocks, decoding as little of it as it can. */
export function outline(bytes: Buffer): Outline {
  const view = bytes.toString('latin1');
  const { headings, ...scanned } = scan(view);
  const found: Outline = {
    ...scanned,
    bytes,
    view,
    eol: lineEndingOf(view),
    knowledge: [],
    records: [],
    others: [],
  };
  let part: Part = 'extra';
  let open: Block | undefined;

  for (const heading of headings) {
    const { depth, start, line } = heading;
    const block = { start, end: bytes.length, line };
    if (depth === 3 && part === 'knowledge') continue;
    if (open) open.end = start;
    open = block;
    if (depth < 3) {
      part = depth === 2 ? partTitled(titleOf(found, block)) : 'extra';
      if (part === 'knowledge') found.knowledge.push(block);
      else if (part === 'records' && !found.recordsIntro) found.recordsIntro = block;
      else if (depth === 2 || heading !== headings[0]) found.others.push(block);
    } else {
      // A heading that someone put between records, such as a month's name, does not end them.
      const isRecord =
        part === 'records' ||
        (part === 'extra' && found.recordsIntro && headingOf(found, block).date);
      (isRecord ? found.records : found.others).push(block);
    }
  }
  return found;
}

export function textOf({ bytes }: Outline, { start, end }: Block): string {
  return bytes.toString('utf8', start, end);
}

export function headingOf(history: Outline, block: Block): Heading {
  return parseHeading(titleOf(history, block));
}

export function titleOf({ bytes, view }: Outline, { start }: Block): string {
  return headingText(bytes.toString('utf8', start, lineEnd(view, start)));
}

/** The blocks, of a list in file order, that hold `words`. */
export function blocksHolding({ bytes }: Outline, blocks: Block[], words: string): Block[] {
  const needle = Buffer.from(words);
  let at = bytes.indexOf(needle);
  return blocks.filter(({ start, end }) => {
    if (at >= 0 && at < start) at = bytes.indexOf(needle, start);
    return at >= 0 && at < end;
  });
}

/** What people put before a section's title, such as an emoji, `1.` or `一、`, and all white space. */
const titleDecoration = /^[^\u4e00-\u9fff]*(?:[一二三四]、)?|\s/g;
/** The title, unless it only starts a longer word. */
const knowledgeTitle = new RegExp(`^${titles.knowledge}(?![\\u4e00-\\u9fff])`);
/** People leave out or reword the title's remark in brackets. */
const recordsTitle = titles.records.slice(0, titles.records.indexOf('（'));

function partTitled(title: string): Part {
  const words = title.replace(titleDecoration, '');
  if (knowledgeTitle.test(words)) return 'knowledge';
  if (words.startsWith(recordsTitle)) return 'records';
  return words === titles.other ? 'other' : 'extra';
}
