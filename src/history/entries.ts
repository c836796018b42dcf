import { commentEnd, fenceEnd, lineEnd } from './fences.js';

/** A top-level piece of a block. An item includes whatever is nested in it. Offsets are into the block's text. */
export interface Entry {
  kind: 'heading' | 'item' | 'prose' | 'fence';
  start: number;
  /** Past an item's bullet. */
  contentStart: number;
  /** Before the last line's ending. */
  end: number;
}

const bullet = /^\s*(?:[-*+](?:\s+|$)|\d{1,9}[.)]\s+|[•·]\s*|[-+](?=[\u4e00-\u9fff]))/;
const heading = /^#{1,6}(?:\s|$|\d{4}\D)/;
const decoration = /^(?:([-*_])\s*(?:\1\s*){2,}|<{7}(?: .*)?|={7}|>{7}(?: .*)?|\|{7}(?: .*)?)$/;

/**
 * Splits a block's text into entries, for reading without a Markdown parser. `startsEntry` picks lines that stand
 * alone even without a bullet.
 */
export function entries(text: string, startsEntry?: (line: string) => boolean): Entry[] {
  const found: Entry[] = [];
  let open: Entry | undefined;
  let openIndent = 0;
  let afterBlank = false;

  for (let start = 0, next; start < text.length; start = next + 1) {
    next = lineEnd(text, start);
    const line = text.slice(start, next).trimEnd();
    const words = line.trimStart();
    const end = start + line.length;
    const indent = line.startsWith('\t') ? 4 : line.length - words.length;

    if (!words) {
      afterBlank = true;
      continue;
    }
    const marker = bullet.exec(line)?.[0];
    const closed = words.startsWith('<!--')
      ? commentEnd(text, start)
      : /^[`~]/.test(words)
        ? fenceEnd(text, start)
        : -1;
    if (open?.kind === 'item' && indent >= openIndent + 2) {
      open.end = end;
    } else if (closed >= 0) {
      if (!words.startsWith('<'))
        found.push({ kind: 'fence', start, contentStart: start, end: closed });
      next = closed;
      open = undefined;
    } else if (decoration.test(words)) {
      open = undefined;
    } else if (heading.test(words)) {
      found.push({ kind: 'heading', start, contentStart: start, end });
      open = undefined;
    } else if (
      open &&
      !marker &&
      !afterBlank &&
      !/^(?:```|~~~)/.test(words) &&
      !startsEntry?.(words)
    ) {
      open.end = end;
    } else {
      const contentStart = marker ? start + marker.length : end - words.length;
      found.push((open = { kind: marker ? 'item' : 'prose', start, contentStart, end }));
      openIndent = indent;
    }
    afterBlank = false;
  }
  return found;
}

/** An entry's text on one line, with nested items joined by `separator`. */
export function flatten(text: string, separator = '；'): string {
  if (!text.includes('\n')) return text.replace(/\s+/g, ' ').trim();
  let flat = '';
  for (const line of text.split('\n')) {
    const marker = flat || /^\s/.test(line) ? bullet.exec(line)?.[0] : undefined;
    const words = flatten(line.slice(marker?.length));
    if (words) flat += (flat ? (marker ? separator : joint(flat.slice(-1), words)) : '') + words;
  }
  return flat;
}

/** A wrapped line of Chinese goes on without a space. */
function joint(before: string, after: string): string {
  return before >= '\u2e80' && after >= '\u2e80' ? '' : ' ';
}
