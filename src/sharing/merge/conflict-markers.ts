import { Refusal } from '../../errors.js';
import type { LineEnding } from '../../text/lines.js';
import { mapVersions, type Versions } from './pieces.js';

/** Any of git's four marker lines: `<<<<<<< ours`, `||||||| base`, `=======` and `>>>>>>> theirs`. */
export const markerLine = /^(?:([<>|])\1{6,}(?: .*)?|={7,})\s*$/;
const wholeConflict = /^<{7,}(?: .*)?\r?\n[^]*?^>{7,}(?: .*)?\r?(?:\n|$)/gm;
const leadingRun = /^(.)\1*/;
const fenceLine = /^ {0,3}(?:```|~~~)/;
const datedHeading = /^### ?\d{4}\D/;

/** The outermost conflict that a line stands in. */
interface OpenConflict {
  line: number;
  /** The length of its markers. Git makes those of an inner conflict longer. */
  width: number;
  /** How many inner conflicts with markers of that length are open. */
  inner: number;
  side: keyof Versions<string>;
}

export function marked(ours: string, theirs: string, eol: LineEnding): string {
  return ['<<<<<<< ours', ours, '=======', theirs, '>>>>>>> theirs'].filter(Boolean).join(eol);
}

/**
 * Rebuilds each side of a file that has conflict markers. Keeping both halves of each conflict instead would lose the
 * lines that two new records share, which git leaves outside the markers. Conflicts inside conflicts stay marked.
 * The base is empty unless every conflict shows it, as git's `diff3` style does.
 */
export function unmark(text: string, name: string): Versions<string> {
  const versions: Versions<string[]> = { base: [], ours: [], theirs: [] };
  const quoted = quotedLines(text);
  let open: OpenConflict | undefined;
  let lacksBase = false;

  for (const [index, line] of text.split(/(?<=\n)/).entries()) {
    const marker = quoted.has(index) ? '' : markerOf(line);
    if (!open) {
      if (marker.startsWith('>')) throw incomplete(name, index + 1);
      if (marker.startsWith('<')) {
        open = { line: index + 1, width: marker.length, inner: 0, side: 'ours' };
      } else {
        mapVersions(versions, (lines) => lines.push(line));
      }
      continue;
    }

    const sign = marker.length === open.width ? marker.charAt(0) : '';
    if (sign === '<' || open.inner > 0) {
      if (sign === '<') open.inner++;
      if (sign === '>') open.inner--;
      versions[open.side].push(line);
    } else if (sign === '|' && open.side === 'ours') {
      open.side = 'base';
    } else if (sign === '=' && open.side !== 'theirs') {
      lacksBase ||= open.side === 'ours';
      open.side = 'theirs';
    } else if (sign === '>') {
      if (open.side !== 'theirs') throw incomplete(name, index + 1);
      open = undefined;
    } else {
      versions[open.side].push(line);
    }
  }
  if (open) throw incomplete(name, open.line);
  const sides = mapVersions(versions, (lines) => lines.join(''));
  return lacksBase ? { ...sides, base: '' } : sides;
}

/** The text that no conflict touches. */
export function withoutConflicts(text: string): string {
  return text.replace(wholeConflict, '');
}

/** A marker line's run of signs, such as `<<<<<<<`. Any other line has none. */
function markerOf(line: string): string {
  return (markerLine.test(line) && leadingRun.exec(line)?.[0]) || '';
}

/** The lines of code blocks that quote whole conflicts, as a record about one might. */
function quotedLines(text: string): Set<number> {
  const quoted = new Set<number>();
  let fence: { start: number; signs: string[] } | undefined;
  for (const [index, line] of text.split('\n').entries()) {
    if (!fenceLine.test(line)) {
      if (datedHeading.test(line)) fence = undefined;
      else if (markerLine.test(line)) fence?.signs.push(line.charAt(0));
    } else if (fence) {
      if (areWholeConflicts(fence.signs)) {
        for (let inside = fence.start; inside < index; inside++) quoted.add(inside);
      }
      fence = undefined;
    } else {
      fence = { start: index, signs: [] };
    }
  }
  return quoted;
}

function areWholeConflicts(signs: string[]): boolean {
  const countOf = (wanted: string): number => signs.filter((sign) => sign === wanted).length;
  return countOf('<') === countOf('=') && countOf('=') === countOf('>');
}

function incomplete(name: string, line: number): Refusal {
  return new Refusal(
    `${name}:${line} has a conflict marker without its partners, so the sides cannot be told apart. Delete the leftover marker lines by hand.`,
  );
}
