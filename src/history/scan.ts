import { countLineBreaks } from '../text/lines.js';
import { commentEnd, fenceEnd, lineEnd } from './fences.js';

export interface HeadingLine {
  depth: number;
  start: number;
  line: number;
}

export interface Scan {
  /** The top-level headings of depth 1 to 3. */
  headings: HeadingLine[];
  /** The line of the first conflict marker. */
  conflictLine?: number;
  format: number;
}

// These patterns run on UTF-8 read as Latin-1, so they spell other characters byte by byte.

/** Byte order marks, then YAML front matter. */
const preamble =
  /^(?:\xef\xbb\xbf)*(?:---[ \t]*\r?\n(?:(?!##)[^\n]*\n){0,200}?(?:---|\.\.\.)[ \t]*\r?\n)?/;
/** A date may touch the hashes, and an input method may put a no-break or full-width space after them. */
const headingMarker = / {0,3}(#{1,3})(?:[ \t\r\n]|$|\xc2\xa0|\xe3\x80\x80|\d{4}[-/.\xe5])/y;
const fenceMarker = / {0,3}(?:```|~~~)/y;
/** The start of a comment, and the format's number if the comment gives one. */
const commentMarker = / {0,3}<!--(?:\s*rrr-format:\s*(\d+))?/y;
const conflictMarker = / {0,3}(?:<{7}|>{7})(?: |\r?\n)/y;
const listMarker = /^(?:[-*+]|\d+[.)])\s/;

/**
 * Finds a history's headings without parsing it. `view` is the file read as Latin-1: that costs no more than a copy,
 * offsets are byte offsets, and all of Markdown's syntax is ASCII.
 */
export function scan(view: string): Scan {
  const found: Scan = { headings: [], format: 1 };
  let start = preamble.exec(view)?.[0].length ?? 0;
  let line = 1 + countLineBreaks(view.slice(0, start));

  while (start < view.length) {
    let end = lineEnd(view, start);
    const first = view[start];
    // Nearly every heading is a record's, as the program writes it, and needs no pattern.
    if (first === '#' && view.startsWith('## ', start + 1)) {
      found.headings.push({ depth: 3, start, line });
    } else if (mayStartMarker(first)) {
      end = Math.max(end, noteMarker(view, start, line, found));
      line += countLineBreaks(view.slice(start, end));
    }
    start = end + 1;
    line++;
  }
  return found;
}

function mayStartMarker(first: string | undefined): boolean {
  return (
    first === '#' ||
    first === ' ' ||
    first === '`' ||
    first === '~' ||
    first === '<' ||
    first === '>'
  );
}

/** Notes the marker that starts a line, if one does. Returns where the fence or comment that it opens ends, or -1. */
function noteMarker(view: string, start: number, line: number, found: Scan): number {
  const match = (marker: RegExp): RegExpExecArray | undefined => {
    marker.lastIndex = start;
    const result = marker.exec(view);
    return result && !insideListItem(view, start) ? result : undefined;
  };
  const hashes = match(headingMarker)?.[1];
  if (hashes) found.headings.push({ depth: hashes.length, start, line });
  if (match(conflictMarker)) found.conflictLine ??= line;
  if (match(fenceMarker)) return fenceEnd(view, start);
  const comment = match(commentMarker);
  if (comment?.[1]) found.format = Math.max(found.format, Number(comment[1]));
  return comment ? commentEnd(view, start) : -1;
}

export function insideListItem(view: string, start: number): boolean {
  if (!view.startsWith('  ', start)) return false;
  // The nearest line above that starts at the margin decides.
  let above = start;
  do above = above < 2 ? 0 : view.lastIndexOf('\n', above - 2) + 1;
  while (above > 0 && /[ \t\r\n]/.test(view.charAt(above)));
  return listMarker.test(view.slice(above, above + 12));
}
