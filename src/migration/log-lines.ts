import { commentEnd, fenceEnd, lineEnd } from '../history/fences.js';
import { headingText } from '../history/heading.js';
import { insideListItem } from '../history/scan.js';
import { withoutBlankEdges } from '../text/lines.js';
import { markerLine } from '../sharing/merge/conflict-markers.js';

export interface LogLine {
  /** As it is to be written. */
  text: string;
  /** `quoted` is code, a comment or front matter, all its lines in one. */
  kind: 'blank' | 'heading' | 'bullet' | 'row' | 'plain' | 'quoted';
  /** A heading's level, or else the indent. */
  depth: number;
  /** Without hashes or a bullet. */
  words: string;
}

const frontMatter =
  /^---[ \t]*\n(?:[\w-]+:.*\n)(?:(?!#)[^\n]*\n){0,200}?(?:---|\.\.\.)[ \t]*(?=\n|$)/;
const heading = /^ {0,3}(#{1,6})(?:\s|$|(?=\d{4}[-/.年]))/;
const bullet = /^\s*(?:[-*+]\s+|[•·]\s*|\d{1,9}(?:[.)]\s+|、)|[-+](?=\d{4}[-/.年]))/;
const underline = /\n {0,3}(={3,}|-{4,})[ \t]*(?=\n|$)/y;
/** What a fence that nobody closed must not hide. */
const entryStart = /^(?:#{1,4} .{0,40}?|[-*] +\[?|\[)(?:19|20)\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d/m;

const blockOpener = /^(?:[#<>]|```|~~~|---)/;
const shallowIndent = /^ {0,3}$/;
const fenceOpener = /^(?:`{3,}[^`]*$|~~~)/;
/** Words that a rule below may turn into a heading: no table row and no quotation. */
const underlinable = /^[^|>]*\p{L}|^\d/u;
const tableRow = /^\|.*\|/;

const highestLevel = 4;

/** A line and the offset at which it ends, which is past the next line for an underlined heading. */
interface ReadLine {
  line: LogLine;
  end: number;
}

/** An old log's lines, whose endings must be LF. remark would need a minute for a long log. */
export function readLines(log: string): LogLine[] {
  const lines: LogLine[] = [];
  let start = 0;
  while (start < log.length) {
    const { line, end } = readLine(log, start, lines.at(-1));
    lines.push(line);
    start = end + 1;
  }
  return lines;
}

export function isBlank(lines: LogLine[]): boolean {
  return !firstFilled(lines);
}

export function firstFilled<Line extends LogLine>(lines: Line[]): Line | undefined {
  return lines.find(({ kind }) => kind !== 'blank');
}

function readLine(log: string, start: number, above: LogLine | undefined): ReadLine {
  const end = lineEnd(log, start);
  const text = log.slice(start, end);
  const words = text.trimStart();
  const indent = text.slice(0, text.length - words.length);
  const depth = indent.replaceAll('\t', '    ').length;
  if (!words) return { line: { text, kind: 'blank', depth, words }, end };

  if (shallowIndent.test(indent) && blockOpener.test(words) && !insideListItem(log, start)) {
    const close = quotedEnd(log, start, words);
    if (close !== undefined && close >= 0)
      return {
        line: { text: log.slice(start, close), kind: 'quoted', depth, words: '' },
        end: close,
      };
    // With a backslash, a fence that nobody closed cannot swallow what comes to stand below it.
    if (close !== undefined)
      return { line: { text: `${indent}\\${words}`, kind: 'plain', depth, words: '' }, end };
    const level = heading.exec(text)?.[1]?.length;
    if (level)
      return { line: { text, kind: 'heading', depth: level, words: headingText(text) }, end };
  }

  const marker = bullet.exec(text)?.[0];
  if (marker)
    return { line: { text, kind: 'bullet', depth, words: text.slice(marker.length).trim() }, end };

  const startsParagraph = !indent && (!above || above.kind === 'blank');
  underline.lastIndex = end;
  const rule = startsParagraph && underlinable.test(words) && underline.exec(log)?.[1];
  if (rule) {
    const level = rule.startsWith('=') ? 1 : 2;
    const line: LogLine = { text, kind: 'heading', depth: level, words: words.trimEnd() };
    return { line, end: underline.lastIndex };
  }
  const kind = tableRow.test(words) ? 'row' : 'plain';
  return { line: { text, kind, depth, words: words.trimEnd() }, end };
}

/** Where the quoted stretch that opens here ends: -1 if it never does, nothing if none opens. */
function quotedEnd(log: string, start: number, words: string): number | undefined {
  if (fenceOpener.test(words)) return fenceEnd(log, start, entryStart);
  if (words.startsWith('<!--')) {
    const hasTextAfter = words.includes('-->') && !words.trimEnd().endsWith('-->');
    return hasTextAfter ? undefined : commentEnd(log, start);
  }
  const isConflictMarker = /^[<>]/.test(words) && markerLine.test(words);
  if (isConflictMarker) return -1;
  return start === 0 ? frontMatter.exec(log)?.[0].length : undefined;
}

/** Lines as text in which no heading is above level 4, so that none starts a record or a section. */
export function writeBody(lines: LogLine[]): string {
  let top = highestLevel;
  for (const { kind, depth } of lines) if (kind === 'heading') top = Math.min(top, depth);
  const written = lines.map(({ text, kind, depth }) => {
    if (kind !== 'heading') return text;
    const hashes = '#'.repeat(Math.min(6, depth + highestLevel - top));
    return `${hashes} ${text.replace(/^ *#*\s*/, '')}`;
  });
  return withoutBlankEdges(written.join('\n'));
}
