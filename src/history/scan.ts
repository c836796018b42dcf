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

const preamble =
  /^(?:\xef\xbb\xbf)*(?:---[ \t]*\r?\n(?:(?!##)[^\n]*\n){0,200}?(?:---|\.\.\.)[ \t]*\r?\n)?/;
// A date may touch the hashes, and an input method may put a no-break or full-width space after them.
const headingMarker = / {0,3}(#{1,3})(?:[ \t\r\n]|$|\xc2\xa0|\xe3\x80\x80|\d{4}[-/.\xe5])/y;
const blockMarker =
  / {0,3}(?:(```|~~~)|(<!--)(?:\s*rrr-format:\s*(\d+))?|(?:<{7}|>{7})(?: |\r?\n))/y;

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
    const first = view.charCodeAt(start);
    // Nearly every heading is a record's, as the program writes it, and needs no pattern.
    if (first === 35 && view.startsWith('## ', start + 1))
      found.headings.push({ depth: 3, start, line });
    else if (mayStartBlock(first)) {
      headingMarker.lastIndex = blockMarker.lastIndex = start;
      const hashes = headingMarker.exec(view)?.[1];
      const block = hashes ? null : blockMarker.exec(view);
      if ((hashes ?? block) && !insideListItem(view, start)) {
        const [, fence, comment, format] = block ?? [];
        if (hashes) found.headings.push({ depth: hashes.length, start, line });
        else if (!fence && !comment) found.conflictLine ??= line;
        else {
          if (format) found.format = Math.max(found.format, Number(format));
          end = Math.max(end, fence ? fenceEnd(view, start) : commentEnd(view, start));
          line += countLineBreaks(view.slice(start, end));
        }
      }
    }
    start = end + 1;
    line++;
  }
  return found;
}

/** One of `#`, a space, a backtick, `~`, `<` and `>`. */
function mayStartBlock(code: number): boolean {
  return code === 35 || code === 32 || code === 96 || code === 126 || code === 60 || code === 62;
}

export function insideListItem(view: string, start: number): boolean {
  if (!view.startsWith('  ', start)) return false;
  // The nearest line above that starts at the margin decides.
  let above = start;
  do above = above < 2 ? 0 : view.lastIndexOf('\n', above - 2) + 1;
  while (above > 0 && /[ \t\r\n]/.test(view.charAt(above)));
  return /^(?:[-*+]|\d+[.)])\s/.test(view.slice(above, above + 12));
}
