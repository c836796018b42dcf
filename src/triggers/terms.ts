export interface Span {
  start: number;
  end: number;
}

/** Finds the places in a normalised prompt where something is said. */
export type Term = (text: string) => Span[];

/** A string stands for `words(string)`. */
export type Wording = Term | string;

export const HAN = /[\u3400-\u9fff]/;

const PUNCTUATION = '.,:?';

/**
 * A vocabulary: entries separated by a comma and white space, each a small regular expression.
 * Compiling is most of the classifier's cost, so it waits until a cue gets this far, and cues share the result.
 */
export function words(list: string): Term {
  let pattern: RegExp | undefined;
  let last: { text: string; spans: Span[] } | undefined;
  return (text) => {
    if (last?.text === text) return last.spans;
    pattern ??= compile(list);
    const spans: Span[] = [];
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      spans.push({ start: match.index, end: pattern.lastIndex });
      pattern.lastIndex = match.index + 1;
    }
    last = { text, spans };
    return spans;
  };
}

function compile(list: string): RegExp {
  const entries = list.replace(/,\s+/g, '|').replace(/\((?!\?)/g, '(?:');
  return new RegExp(HAN.test(list) ? entries : `\\b(?:${entries})\\b`, 'g');
}

export function term(wording: Wording): Term {
  return typeof wording === 'string' ? words(wording) : wording;
}

export function either(...choices: Wording[]): Term {
  const terms = choices.map(term);
  return (text) => terms.flatMap((find) => find(text));
}

/** The parts in order within one clause. A number allows up to that many other words, or Chinese characters. */
export function phrase(first: Wording, ...rest: (Wording | number)[]): Term {
  const opening = term(first);
  const parts = rest.map((part) => (typeof part === 'number' ? part : term(part)));
  return (text) => {
    let spans = opening(text);
    let gap = 0;
    for (const part of parts) {
      if (spans.length === 0) break;
      if (typeof part !== 'number') spans = extend(text, spans, part(text), gap);
      gap = typeof part === 'number' ? part : 0;
    }
    return spans;
  };
}

function extend(text: string, heads: Span[], tails: Span[], gap: number): Span[] {
  const spans: Span[] = [];
  for (const tail of tails) {
    const earliest = stepBack(text, tail.start, gap);
    const head = heads.findLast(({ end }) => end >= earliest && end <= tail.start);
    if (head) spans.push({ start: head.start, end: tail.end });
  }
  return spans;
}

/** The offset that many words before `from`, or the start of the clause if that comes first. */
function stepBack(text: string, from: number, count: number): number {
  let at = from;
  for (let left = count; at > 0 && !PUNCTUATION.includes(text.charAt(at - 1)); at--) {
    const character = text.charAt(at - 1);
    const next = text.charAt(at);
    const endsWord = character > '~' || (character !== ' ' && (at === from || next === ' ' || next > '~'));
    if (endsWord && left-- === 0) break;
  }
  return at;
}

/** Where the wording stands with none of the spoilers in its clause. */
export function apartFrom(spoilers: Wording, wording: Wording): Term {
  const [findSpoilers, find] = [term(spoilers), term(wording)];
  return (text) =>
    find(text).filter((span) => {
      const clause = stepBack(text, span.end, Infinity);
      return !findSpoilers(text).some(({ end }) => stepBack(text, end, Infinity) === clause);
    });
}

/** Where the wording stands without the lead in the few words before it, as a negation would be. */
export function notAfter(lead: Wording, gap: number, wording: Wording): Term {
  const [findLead, find] = [term(lead), term(wording)];
  return (text) => find(text).filter((span) => extend(text, findLead(text), [span], gap).length === 0);
}

/** Where the wording stands, if it does so in at least two separate places. */
export function twice(wording: Wording): Term {
  const find = term(wording);
  return (text) => {
    const spans = find(text);
    return spans.some((one) => spans.some((other) => other.start >= one.end)) ? spans : [];
  };
}

function punctuation(text: string): number[] {
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at++) if (PUNCTUATION.includes(text.charAt(at))) offsets.push(at);
  return offsets;
}

const point = (at: number): Span => ({ start: at, end: at });

export const CLAUSE_START: Term = (text) => [point(0), ...punctuation(text).map((at) => point(at + 1))];
export const CLAUSE_END: Term = (text) => [...punctuation(text).map(point), point(text.length)];
export const QUESTION_MARK: Term = (text) => (text.includes('?') ? [point(text.indexOf('?'))] : []);
