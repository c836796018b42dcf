import { commentEnd, fenceEnd, lineEnd } from './fences.js';
import { marks } from './format.js';

/** A top-level piece of a block. An item includes whatever is nested in it. Offsets are into the block's text. */
export interface Entry {
  kind: 'heading' | 'item' | 'prose' | 'fence';
  start: number;
  /** Past an item's bullet. */
  contentStart: number;
  /** Before the last line's ending. */
  end: number;
}

/** Markdown's bullets and numbers, and those that people type in Chinese: `•`, or `-` with no space. */
const bullet = /^\s*(?:[-*+](?:\s+|$)|\d{1,9}[.)]\s+|[•·]\s*|[-+](?=[\u4e00-\u9fff]))/;
/** A date may touch the hashes. */
const heading = /^#{1,6}(?:\s|$|\d{4}\D)/;
const thematicBreak = /^([-*_])\s*(?:\1\s*){2,}$/;
const conflictMarker = /^(?:(?:<{7}|>{7}|\|{7})(?: .*)?|={7})$/;
const fenceOpener = /^(?:```|~~~)/;

/**
 * Splits a block's text into entries, for reading without a Markdown parser. Comments, rules and
 * conflict markers belong to none. `startsEntry` picks lines that stand alone even without a bullet.
 */
export function entries(text: string, startsEntry?: (line: string) => boolean): Entry[] {
  const found: Entry[] = [];
  /** The item or paragraph that the next line may continue. */
  let open: Entry | undefined;
  let openIndent = 0;
  let afterBlank = false;

  for (let start = 0, next; start < text.length; start = next + 1) {
    next = lineEnd(text, start);
    const line = text.slice(start, next).trimEnd();
    const words = line.trimStart();
    if (!words) {
      afterBlank = true;
      continue;
    }
    const end = start + line.length;
    const indent = line.startsWith('\t') ? 4 : line.length - words.length;
    const marker = bullet.exec(line)?.[0];
    const enclosedUntil = enclosureEnd(text, start, words);

    if (open?.kind === 'item' && indent >= openIndent + 2) {
      open.end = end;
    } else if (enclosedUntil >= 0) {
      if (fenceOpener.test(words))
        found.push({ kind: 'fence', start, contentStart: start, end: enclosedUntil });
      next = enclosedUntil;
      open = undefined;
    } else if (thematicBreak.test(words) || conflictMarker.test(words)) {
      open = undefined;
    } else if (heading.test(words)) {
      found.push({ kind: 'heading', start, contentStart: start, end });
      open = undefined;
    } else if (
      open &&
      !marker &&
      !afterBlank &&
      !fenceOpener.test(words) &&
      !startsEntry?.(words)
    ) {
      open.end = end;
    } else {
      const contentStart = marker ? start + marker.length : end - words.length;
      open = { kind: marker ? 'item' : 'prose', start, contentStart, end };
      openIndent = indent;
      found.push(open);
    }
    afterBlank = false;
  }
  return found;
}

/** Where the comment or fence that this line opens ends, or -1. */
function enclosureEnd(text: string, start: number, words: string): number {
  if (words.startsWith('<!--')) return commentEnd(text, start);
  return fenceOpener.test(words) ? fenceEnd(text, start) : -1;
}

/** An item's bullet and indentation, for a new item beside it. Nothing if it is numbered, or no item. */
export function bulletOf(text: string, { start, end }: Entry): string | undefined {
  return /^ *[-*+](?= )/.exec(text.slice(start, end))?.[0];
}

/** An entry's text on one line, with nested items joined by `separator`. */
export function flatten(text: string, separator: string = marks.text): string {
  if (!text.includes('\n')) return text.replace(/\s+/g, ' ').trim();
  let flat = '';
  for (const line of text.split('\n')) {
    const mayBeNested = flat !== '' || /^\s/.test(line);
    const marker = mayBeNested ? bullet.exec(line)?.[0] : undefined;
    const words = flatten(line.slice(marker?.length));
    if (flat && words) flat += marker ? separator : wrapJoint(flat.slice(-1), words);
    flat += words;
  }
  return flat;
}

/** A wrapped line of Chinese goes on without a space. */
function wrapJoint(before: string, after: string): string {
  const firstWideCharacter = '\u2e80';
  return before >= firstWideCharacter && after >= firstWideCharacter ? '' : ' ';
}
