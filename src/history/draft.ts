import { blankLineAfter, countLineBreaks } from '../text/lines.js';
import { stampOf, type Heading } from './heading.js';
import { headingOf, textOf, type Block, type Outline, outline } from './outline.js';
import { readRecord, type HistoryRecord } from './record.js';

/** Pending changes to a history, block by block. Every byte outside the changed blocks is carried over as it is. */
export class Draft {
  private readonly texts = new Map<Block, string>();
  /** The blank lines that set a new block off from its neighbours. */
  private readonly margins = new Map<Block, [before: string, after: string]>();

  constructor(readonly history: Outline) {}

  get changed(): boolean {
    return this.texts.size > 0;
  }

  /** The blocks that are new or have been edited. */
  get touched(): Block[] {
    return [...this.texts.keys()];
  }

  text(block: Block): string {
    return this.texts.get(block) ?? textOf(this.history, block);
  }

  /** The record as it now stands, with the line that it had before this draft. */
  record(block: Block): HistoryRecord {
    return readRecord(this.text(block), block.line);
  }

  edit(block: Block, change: (text: string) => string): void {
    const text = change(this.text(block));
    if (text !== this.text(block)) this.texts.set(block, text);
  }

  /** Puts a new record below those of the same minute and above the older ones. */
  insertRecord(heading: Heading, text: string): Block {
    const { records, recordsIntro, bytes, view, eol } = this.history;
    const older = records.find(
      (block) => stampOf(headingOf(this.history, block)) < stampOf(heading),
    );
    const at = older?.start ?? (records.at(-1) ?? recordsIntro)?.end ?? bytes.length;
    const block = { start: at, end: at, line: 0 };
    this.texts.set(block, text);
    this.margins.set(block, [blankLineAfter(view.slice(0, at), eol), at < bytes.length ? eol : '']);
    return block;
  }

  /** The line on which a block will start once the draft is written. */
  lineOf(block: Block): number {
    const { view } = this.history;
    const margin = this.margins.get(block)?.[0] ?? '';
    let line = 1 + countLineBreaks(view.slice(0, block.start) + margin);
    for (const other of this.texts.keys()) {
      if (other === block || other.end > block.start) continue;
      const oldText = view.slice(other.start, other.end);
      line += countLineBreaks(this.framed(other)) - countLineBreaks(oldText);
    }
    return line;
  }

  /** The history as it will be written. */
  result(): Outline {
    return this.changed ? outline(Buffer.concat(this.chunks())) : this.history;
  }

  /** The new file, in pieces that share the old one's memory. */
  chunks(): Buffer[] {
    const chunks: Buffer[] = [];
    let offset = 0;
    for (const block of this.touched.sort((a, b) => a.start - b.start || a.end - b.end)) {
      chunks.push(
        this.history.bytes.subarray(offset, block.start),
        Buffer.from(this.framed(block)),
      );
      offset = block.end;
    }
    return [...chunks, this.history.bytes.subarray(offset)];
  }

  private framed(block: Block): string {
    const [before, after] = this.margins.get(block) ?? ['', ''];
    return before + this.text(block) + after;
  }
}
