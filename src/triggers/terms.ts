import { isClauseEdge, stepBack } from './clauses.js';
import { remembered, words, type Span, type Term } from './words.js';

/** A string stands for `words(string)`. */
export type Wording = Term | string;

export function term(wording: Wording): Term {
  return typeof wording === 'string' ? words(wording) : wording;
}

export function either(...choices: Wording[]): Term {
  const terms = choices.map(term);
  return remembered((text) => terms.flatMap((find) => find(text)));
}

/** The parts in order within one clause. A number allows up to that many other words, or Chinese characters. */
export function phrase(first: Wording, ...rest: (Wording | number)[]): Term {
  const opening = term(first);
  const parts = rest.map((part) => (typeof part === 'number' ? part : term(part)));
  return remembered((text) => {
    let spans = opening(text);
    let gap = 0;
    for (const part of parts) {
      if (spans.length === 0) break;
      if (typeof part !== 'number') spans = extend(text, spans, part(text), gap);
      gap = typeof part === 'number' ? part : 0;
    }
    return spans;
  });
}

function extend(text: string, heads: Span[], tails: Span[], gap: number): Span[] {
  const spans: Span[] = [];
  for (const tail of tails) {
    const earliest = stepBack(text, tail.start, gap);
    const head = heads.find(({ end }) => end >= earliest && end <= tail.start);
    if (head) spans.push({ start: head.start, end: tail.end });
  }
  return spans;
}

/** Where the wording stands straight after the lead, which is no part of the match. */
export function after(lead: Wording, wording: Wording): Term {
  const [findLead, find] = [term(lead), term(wording)];
  return remembered((text) =>
    find(text).filter((span) => extend(text, findLead(text), [span], 0).length > 0),
  );
}

/** Where the wording stands straight before the sequel, which is no part of the match. */
export function before(wording: Wording, sequel: Wording): Term {
  const [find, findSequel] = [term(wording), term(sequel)];
  return remembered((text) =>
    find(text).filter((span) => extend(text, [span], findSequel(text), 0).length > 0),
  );
}

/** Where the wording stands without the lead in the few words before it, as a negation would be. */
export function notAfter(lead: Wording, gap: number, wording: Wording): Term {
  const [findLead, find] = [term(lead), term(wording)];
  return remembered((text) =>
    find(text).filter((span) => extend(text, findLead(text), [span], gap).length === 0),
  );
}

/** Where the wording stands with none of the spoilers in its clause. */
export function apartFrom(spoilers: Wording, wording: Wording): Term {
  const [findSpoilers, find] = [term(spoilers), term(wording)];
  return remembered((text) =>
    find(text).filter((span) => {
      const clause = stepBack(text, span.end, Infinity);
      return !findSpoilers(text).some(({ end }) => stepBack(text, end, Infinity) === clause);
    }),
  );
}

/** Where the wording stands, if it does so in at least two separate places. */
export function twice(wording: Wording): Term {
  const find = term(wording);
  return (text) => {
    const spans = find(text);
    return spans.some((one) => spans.some((other) => other.start >= one.end)) ? spans : [];
  };
}

/** Hints that mean little alone: where they stand, if that many kinds of them are given in different words. */
export function atLeast(count: number, ...kinds: Wording[]): Term {
  const terms = kinds.map(term);
  return (text) => {
    const hints: Span[] = [];
    for (const find of terms) {
      const hint = find(text).find(({ start, end }) =>
        hints.every((other) => end <= other.start || start >= other.end),
      );
      if (hint) hints.push(hint);
    }
    return hints.length >= count ? hints : [];
  };
}

/** Holds, with no words to show for it, in a prompt of up to that many characters. */
export function noLongerThan(length: number): Term {
  return (text) => (text.length <= length ? [{ start: 0, end: 0 }] : []);
}

export const CLAUSE_END = remembered((text) => {
  const spans: Span[] = [];
  for (let at = 0; at <= text.length; at++)
    if (isClauseEdge(text, at)) spans.push({ start: at, end: at });
  return spans;
});

export const CLAUSE_START = remembered((text) =>
  [-1, ...CLAUSE_END(text).map(({ end }) => end)].map((at) => ({ start: at + 1, end: at + 1 })),
);
