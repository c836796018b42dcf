import { isClauseEdge, isInsideWord, wordEnd } from './clauses.js';

export interface Span {
  start: number;
  end: number;
}

/** Finds the places in a normalised prompt where something is said. */
export type Term = (text: string) => Span[];

const LONGEST_GAP = 4;

/**
 * A vocabulary: entries separated by commas, each a row of slots separated by spaces.
 *
 *     day/night   one of these           a-day    two words as one choice     (the/our)  may be left out
 *     decid*      a word starting so     *ed      a word ending so            *          any word or character
 *     #           a number               …        up to four words            !a/b       none of these here
 *     ^           a clause starts        $        a clause ends
 *
 * An entry is looked up by its first slot (after any `^` or `!`), which must be spelled out.
 * Regular expressions would take a new process several times longer to compile than this takes to run.
 */
export function words(list: string): Term {
  return remembered((text) => {
    const spans: Span[] = [];
    for (const entry of list.split(',')) collect(text, entry.trim().split(' '), spans);
    return spans;
  });
}

/** Many cues ask for the same term in the same prompt. */
export function remembered(find: Term): Term {
  let last: { text: string; spans: Span[] } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, spans: find(text) };
    return last.spans;
  };
}

function collect(text: string, slots: string[], spans: Span[]): void {
  const guard = slots[0] === '^' || slots[0]?.[0] === '!' ? slots[0] : '';
  const first = guard ? 1 : 0;
  for (const choice of choices(slots[first] ?? '')) {
    const stem = choice.endsWith('*') ? choice.slice(0, -1) : choice;
    for (let start = text.indexOf(stem); start >= 0; start = text.indexOf(stem, start + 1)) {
      const after = isInsideWord(text, start) ? -1 : choiceEnd(text, start, choice);
      if (after < 0 || !passes(text, start, guard)) continue;
      for (const end of ends(text, after, slots.slice(first + 1))) spans.push({ start, end });
    }
  }
}

function choices(slot: string): string[] {
  return (slot.includes('-') ? slot.replaceAll('-', ' ') : slot).split('/');
}

function passes(text: string, start: number, guard: string): boolean {
  if (!guard) return true;
  if (guard === '^') return isClauseEdge(text, start - 1);
  const end = text[start - 1] === ' ' ? start - 1 : start;
  return !choices(guard.slice(1)).some(
    (word) => text.endsWith(word, end) && !isInsideWord(text, end - word.length),
  );
}

/** Every offset at which the slots can end, when they begin at `from`. */
function ends(text: string, from: number, slots: string[]): number[] {
  const slot = slots[0];
  if (slot === undefined) return [from];
  return slotEnds(text, from, slot).flatMap((end) => ends(text, end, slots.slice(1)));
}

function slotEnds(text: string, from: number, slot: string): number[] {
  if (slot === '…') return gapEnds(text, from, LONGEST_GAP);
  if (slot.startsWith('(')) return [from, ...slotEnds(text, from, slot.slice(1, -1))];
  if (slot.startsWith('!')) return slotEnds(text, from, slot.slice(1)).length > 0 ? [] : [from];
  const start = text[from] === ' ' ? from + 1 : from;
  return choices(slot)
    .map((choice) => choiceEnd(text, start, choice))
    .filter((end) => end >= 0);
}

function gapEnds(text: string, from: number, length: number): number[] {
  const [next] = length > 0 ? slotEnds(text, from, '*') : [];
  return next === undefined ? [from] : [from, ...gapEnds(text, next, length - 1)];
}

/** Where the choice ends if it stands at `start`, or -1. */
function choiceEnd(text: string, start: number, choice: string): number {
  if (choice === '$') return isClauseEdge(text, start) ? start : -1;
  if (choice === '#')
    return text.charAt(start) >= '0' && text.charAt(start) <= '9' ? wordEnd(text, start) : -1;
  if (choice.startsWith('*')) {
    const end = wordEnd(text, start);
    return !isClauseEdge(text, start) && text.endsWith(choice.slice(1), end) ? end : -1;
  }
  if (choice.endsWith('*'))
    return text.startsWith(choice.slice(0, -1), start)
      ? wordEnd(text, start + choice.length - 2)
      : -1;
  return text.startsWith(choice, start) && !isInsideWord(text, start + choice.length)
    ? start + choice.length
    : -1;
}
