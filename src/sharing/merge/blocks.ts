import { lineEnd } from '../../history/fences.js';
import {
  headingText,
  parseHeading,
  stampOf,
  type Heading,
  headingKey,
} from '../../history/heading.js';
import type { Outline } from '../../history/outline.js';
import { readRecord, type HistoryRecord } from '../../history/record.js';
import type { Piece } from './pieces.js';

/**
 * A block of a history. Its kind is `head`, `knowledge`, `intro`, `record` or `other`. Its text is its bytes read as
 * Latin-1: few blocks differ between the versions, and decoding the rest would double the time of a merge.
 */
export interface Part extends Piece {
  title: Title;
}

/** The date and time of a heading as the program writes it. The last three bytes are `｜`. */
const standardStamp = /^### (\d{4}-\d\d-\d\d \d\d:\d\d)\xef\xbd\x9c/;
const copyNumber = /[ |]?\(\d+\)$/;

/** A block's heading. For nearly all of them only the stamp is needed, so the rest is read on demand. */
export class Title {
  readonly stamp: string;
  private knownName?: string;

  constructor(
    /** A heading, or its line as Latin-1. */
    private source: Heading | string,
    /** For a subsection that is no record, the name of its section. */
    private readonly within = '',
  ) {
    this.stamp =
      (typeof source === 'string' ? standardStamp.exec(source)?.[1] : undefined) ??
      stampOf(this.heading);
  }

  get heading(): Heading {
    if (typeof this.source === 'string')
      this.source = parseHeading(headingText(decode(this.source)));
    return this.source;
  }

  /** Equal for headings that count as the same. */
  get name(): string {
    this.knownName ??= this.within + headingKey(this.heading);
    return this.knownName;
  }

  /** The name that it shares with its numbered copies. */
  get family(): string {
    return this.name.replace(copyNumber, '');
  }

  is(other: Title | undefined): boolean {
    return this === other || this.name === other?.name;
  }
}

/** A whole history as parts. `titles` holds the heading lines read so far, which the versions share. */
export function partsOf(
  { view, knowledge, recordsIntro, records, others }: Outline,
  titles: Map<string, Title>,
): Part[] {
  const blocks = Object.entries({
    knowledge,
    intro: recordsIntro ? [recordsIntro] : [],
    record: records,
    other: others,
  })
    .flatMap(([kind, list]) => list.map(({ start, end }) => ({ start, end, kind })))
    .sort((a, b) => a.start - b.start);
  blocks.unshift({ start: 0, end: blocks[0]?.start ?? view.length, kind: 'head' });

  const parts: Part[] = [];
  let previousEnd = 0;
  let section: Title | undefined;
  for (const { start, end: blockEnd, kind } of blocks) {
    let end = blockEnd;
    while (end > start && ' \t\r\n'.includes(view.charAt(end - 1))) end--;
    if (end === start) continue;
    const text = view.slice(start, end);
    const line = text.slice(0, lineEnd(text, 0));
    let title = titles.get(line) ?? new Title(line);
    titles.set(line, title);
    if (kind === 'other' && isSubsection(text))
      title = new Title(title.heading, `${section?.name}\n`);
    else if (kind !== 'record') section = title;
    parts.push({ text, kind, lead: view.slice(previousEnd, start), previous: parts.at(-1), title });
    previousEnd = end;
  }
  return parts;
}

export function decode(view: string): string {
  return Buffer.from(view, 'latin1').toString();
}

export function encode(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** The record that a part is, if it has this label. */
export function recordWith(label: string, part: Part | undefined): HistoryRecord | undefined {
  return part?.kind === 'record' && part.text.includes(encode(label))
    ? readRecord(decode(part.text), 1)
    : undefined;
}

export function isSubsection(text: string): boolean {
  return /^ *###/.test(text);
}

export function bodyOf({ text }: Part): string {
  return text.slice(lineEnd(text, 0));
}
