import { Refusal } from '../errors.js';
import { lineEndingOf, replaceRange } from './lines.js';

/** The whole lines that open and close a block. */
export type Marks = readonly [start: string, end: string];

/** Puts `lines` between the marks, where they stand or else at the end. With no lines, the block is removed. */
export function withBlock(text: string, marks: Marks, lines: string[]): string {
  const range = findBlock(text, marks);
  if (lines.length === 0)
    return range ? withBlock(removeParagraph(text, ...range), marks, []) : text;
  const block = [marks[0], ...lines, marks[1]].join(lineEndingOf(text));
  return range ? replaceRange(text, ...range, block) : appendParagraph(text, block);
}

/** The lines between the marks. */
export function readBlock(text: string, marks: Marks): string[] {
  const range = findBlock(text, marks);
  return range
    ? text
        .slice(...range)
        .split(/\r?\n/)
        .slice(1, -1)
    : [];
}

/** Adds a paragraph after a blank line. The text ends in a line break only if it did, so that removal is exact. */
export function appendParagraph(text: string, paragraph: string): string {
  const eol = lineEndingOf(text);
  if (!text) return paragraph + eol;
  return text.endsWith('\n') ? text + eol + paragraph + eol : text + eol + eol + paragraph;
}

/** Removes a paragraph and the blank line that set it apart. */
export function removeParagraph(text: string, start: number, end: number): string {
  const [before, after] = [text.slice(0, start), text.slice(end)];
  const gap = /\r?\n\r?\n$/.exec(before.slice(-4));
  if (gap) return before.slice(0, -gap[0].length) + after;
  return before + after.replace(/^\ufeff?$/.test(before) ? /^(?:\r?\n){1,2}/ : /^\r?\n/, '');
}

function findBlock(
  text: string,
  [startMark, endMark]: Marks,
): [start: number, end: number] | undefined {
  const [start, end] = [findLine(text, startMark), findLine(text, endMark)];
  if (start < 0 && end < 0) return undefined;
  if (start < 0 || end < start)
    throw new Refusal(`it must have the line "${startMark}" above the line "${endMark}"`);
  return [start, end + endMark.length];
}

function findLine(text: string, line: string): number {
  return text.search(new RegExp(`(?<=^\\ufeff?)${RegExp.escape(line)}[ \\t]*$`, 'm'));
}
