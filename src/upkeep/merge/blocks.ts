import { lineEnd } from '../../history/fences.js';
import { formatHeading, headingText, parseHeading, stampOf, type Heading } from '../../history/heading.js';
import type { Block, Outline } from '../../history/outline.js';
import { normalise } from '../../text/normalise.js';
import type { Piece } from './pieces.js';

export interface Title {
  heading: Heading;
  stamp: string;
  /** Equal for headings that count as the same. */
  name: string;
}

/** A block of a history. Its kind is `head`, `knowledge`, `intro`, `record` or `other`. */
export interface Part extends Piece {
  title: Title;
}

/** Returns a reader of heading lines. The three versions share nearly all of theirs, so each is read once. */
export function titleReader(): (text: string) => Title {
  const titles = new Map<string, Title>();
  return (text) => {
    const line = text.slice(0, lineEnd(text, 0));
    let title = titles.get(line);
    if (!title) titles.set(line, (title = titleFor(parseHeading(headingText(line)))));
    return title;
  };
}

export function titleFor(heading: Heading): Title {
  return { heading, stamp: stampOf(heading), name: normalise(formatHeading(heading)) };
}

/** A whole history as parts, without the white space at its end. */
export function partsOf(history: Outline, readTitle: (text: string) => Title): Part[] {
  const { bytes, knowledge, recordsIntro, records, others } = history;
  const kinds = new Map<Block, string>(records.map((block) => [block, 'record']));
  for (const block of knowledge) kinds.set(block, 'knowledge');
  for (const block of others) kinds.set(block, 'other');
  if (recordsIntro) kinds.set(recordsIntro, 'intro');
  const blocks = [...kinds.keys()].sort((a, b) => a.start - b.start);

  const parts: Part[] = [];
  let lead = '';
  let section = '';
  for (const block of [{ start: 0, end: blocks[0]?.start ?? bytes.length, line: 1 }, ...blocks]) {
    const whole = bytes.toString('utf8', block.start, block.end);
    const text = whole.trimEnd();
    if (!text) continue;
    const kind = kinds.get(block) ?? 'head';
    let title = readTitle(text);
    if (!isSubsection(text)) section = title.name;
    else if (kind === 'other') title = { ...title, name: `${section}\n${title.name}` };
    parts.push({ text, kind, lead, previous: parts.at(-1), title });
    lead = whole.slice(text.length);
  }
  return parts;
}

export function isSubsection(text: string): boolean {
  return /^ *###/.test(text);
}

export function bodyOf({ text }: Part): string {
  return text.slice(lineEnd(text, 0));
}

/** The name that a heading shares with its numbered copies. */
export function familyOf({ name }: Title): string {
  return name.replace(/[ |]?\(\d+\)$/, '');
}
