import { simplify } from '../../text/simplify.js';
import { element, type Child } from './dom.js';

/** Finds a search's words in text. Chinese pairs overlap, so it only looks ahead. */
export function soughtPattern(words: string[]): RegExp | undefined {
  const patterns = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => {
      if (!/^[a-z]+$/.test(word)) return RegExp.escape(word);
      // A stem ends in i where its word may end in y.
      return word.length < 3
        ? `\\b${word}\\b`
        : `${word.replace(/i$/, '[iy]')}[a-z]{0,4}\\b|${word}`;
    });
  return patterns.length > 0 ? new RegExp(`(?=(${patterns.join('|')}))`, 'gi') : undefined;
}

export function marked(text: string, sought?: RegExp): Child[] {
  const stretches: [start: number, end: number][] = [];
  for (const { index, 1: word = '' } of sought ? simplify(text).matchAll(sought) : []) {
    const last = stretches.at(-1);
    if (last && index <= last[1]) last[1] = Math.max(last[1], index + word.length);
    else stretches.push([index, index + word.length]);
  }
  return [
    text.slice(0, stretches[0]?.[0]),
    ...stretches.flatMap(([start, end], at) => [
      element('mark', {}, text.slice(start, end)),
      text.slice(end, stretches[at + 1]?.[0]),
    ]),
  ];
}
