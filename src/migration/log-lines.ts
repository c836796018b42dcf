import { commentEnd, fenceEnd, lineEnd } from '../history/fences.js';
import { headingText } from '../history/heading.js';
import { insideListItem } from '../history/scan.js';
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

/**
 * An old log's lines, whose endings must be LF. It is read line by line, as remark needs a minute for a long one. A
 * fence or comment that nobody closed gets a backslash, so that it cannot swallow what comes to stand below it.
 */
export function readLines(log: string): LogLine[] {
  const lines: LogLine[] = [];
  for (let start = 0, end; start < log.length; start = end + 1) {
    end = lineEnd(log, start);
    const text = log.slice(start, end);
    const words = text.trimStart();
    const indent = text.slice(0, text.length - words.length);
    const depth = indent.replaceAll('\t', '    ').length;
    const isTopLevel =
      /^ {0,3}$/.test(indent) &&
      /^(?:[#<>]|```|~~~|---)/.test(words) &&
      !insideListItem(log, start);
    const closed = isTopLevel ? quotedEnd(log, start, words) : undefined;
    const hashes = isTopLevel ? heading.exec(text)?.[1] : undefined;
    const marker = bullet.exec(text)?.[0];

    if (!words) lines.push({ text, kind: 'blank', depth, words });
    else if (closed !== undefined && closed >= 0)
      lines.push({ text: log.slice(start, (end = closed)), kind: 'quoted', depth, words: '' });
    else if (closed !== undefined)
      lines.push({ text: `${indent}\\${words}`, kind: 'plain', depth, words: '' });
    else if (hashes)
      lines.push({ text, kind: 'heading', depth: hashes.length, words: headingText(text) });
    else if (marker)
      lines.push({ text, kind: 'bullet', depth, words: text.slice(marker.length).trim() });
    else {
      underline.lastIndex = end;
      const rule =
        !indent &&
        (lines.at(-1)?.kind ?? 'blank') === 'blank' &&
        /^[^|>]*\p{L}|^\d/u.test(words) &&
        underline.exec(log)?.[1];
      if (rule) end = underline.lastIndex;
      const kind = rule ? 'heading' : /^\|.*\|/.test(words) ? 'row' : 'plain';
      lines.push({
        text,
        kind,
        depth: rule ? (rule.startsWith('=') ? 1 : 2) : depth,
        words: words.trimEnd(),
      });
    }
  }
  return lines;
}

/** Where the quoted stretch that opens here ends; -1 if this line must be disarmed; nothing if it opens none. */
function quotedEnd(log: string, start: number, words: string): number | undefined {
  if (/^(?:`{3,}[^`]*$|~~~)/.test(words)) return fenceEnd(log, start, entryStart);
  if (words.startsWith('<!--'))
    return words.includes('-->') && !words.trimEnd().endsWith('-->')
      ? undefined
      : commentEnd(log, start);
  if (/^[<>]/.test(words) && markerLine.test(words)) return -1;
  return start === 0 ? frontMatter.exec(log)?.[0].length : undefined;
}

/** Lines as text in which no heading is above level 4, so that none starts a record or a section. */
export function writeBody(lines: LogLine[]): string {
  const top = lines.reduce(
    (least, { kind, depth }) => (kind === 'heading' ? Math.min(least, depth) : least),
    4,
  );
  return lines
    .map(({ text, kind, depth }) =>
      kind === 'heading'
        ? `${'#'.repeat(Math.min(6, depth + 4 - top))} ${text.replace(/^ *#*\s*/, '')}`
        : text,
    )
    .join('\n')
    .replace(/^\s*\n/, '')
    .trimEnd();
}
