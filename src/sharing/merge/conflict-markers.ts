import { Refusal } from '../../errors.js';
import type { LineEnding } from '../../text/lines.js';
import type { Versions } from './pieces.js';

type Place = 'outside' | keyof Versions<string>;

export const markerLine = /^(?:([<>|])\1{6,}(?: .*)?|={7,})\s*$/;

export function marked(ours: string, theirs: string, eol: LineEnding): string {
  return ['<<<<<<< ours', ours, '=======', theirs, '>>>>>>> theirs'].filter(Boolean).join(eol);
}

/**
 * Rebuilds each side of a file that has conflict markers. Keeping both halves of each conflict instead would lose the
 * lines that two new records share, which git leaves outside the markers. Conflicts inside conflicts stay marked.
 * The base is empty unless every conflict shows it, as git's `diff3` style does.
 */
export function unmark(text: string, name: string): Versions<string> {
  const lines = text.split(/(?<=\n)/);
  const versions: Versions<string[]> = { base: [], ours: [], theirs: [] };
  const state = { place: 'outside' as Place, depth: 0, opened: 0, width: 0, lacksBase: false };
  const quoted = quotedLines(text);

  for (const [index, line] of lines.entries()) {
    const run = markerLine.test(line) && !quoted.has(index) ? /^(.)\1*/.exec(line)?.[0] : undefined;
    const marker = state.place === 'outside' || run?.length === state.width ? run?.[0] : undefined;
    if (marker === '<') state.depth++;
    const isOwn = state.depth === 1;
    if (marker === '<' && isOwn)
      Object.assign(state, { place: 'ours', opened: index + 1, width: run?.length });
    else if (marker === '|' && isOwn && state.place === 'ours') state.place = 'base';
    else if (marker === '=' && isOwn && state.place !== 'theirs') {
      state.lacksBase ||= state.place === 'ours';
      state.place = 'theirs';
    } else if (marker === '>' && state.depth <= 1) {
      if (state.place !== 'theirs') throw incomplete(name, index + 1);
      state.place = 'outside';
    } else if (state.place === 'outside')
      for (const version of Object.values(versions) as string[][]) version.push(line);
    else versions[state.place].push(line);
    if (marker === '>') state.depth--;
  }
  if (state.place !== 'outside') throw incomplete(name, state.opened);
  const { base, ours, theirs } = versions;
  return {
    base: state.lacksBase ? '' : base.join(''),
    ours: ours.join(''),
    theirs: theirs.join(''),
  };
}

/** The text that no conflict touches. */
export function withoutConflicts(text: string): string {
  return text.replace(/^<{7,}(?: .*)?\r?\n[^]*?^>{7,}(?: .*)?\r?(?:\n|$)/gm, '');
}

/** The lines of code blocks that quote a whole conflict, as a record about one might. */
function quotedLines(text: string): Set<number> {
  const quoted = new Set<number>();
  let open: number | undefined;
  let balance = 0;
  for (const [index, line] of text.split('\n').entries()) {
    if (/^ {0,3}(?:```|~~~)/.test(line)) {
      if (open !== undefined && balance === 0) for (let at = open; at < index; at++) quoted.add(at);
      open = open === undefined ? index : undefined;
      balance = 0;
    } else if (/^### ?\d{4}\D/.test(line)) open = undefined;
    else if (markerLine.test(line)) balance += { '<': 1, '=': 2, '>': -3 }[line.charAt(0)] ?? 0;
  }
  return quoted;
}

function incomplete(name: string, line: number): Refusal {
  return new Refusal(
    `${name}:${line} has a conflict marker without its partners, so the sides cannot be told apart. Delete the leftover marker lines by hand.`,
  );
}
