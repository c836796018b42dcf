import { splitCodeSpans } from '../../text/code-spans.js';
import { cut } from '../../text/cut.js';
import { simplify } from '../../text/simplify.js';
import { button, element, type Child } from './dom.js';
import { labels } from './labels.js';

/** Laying out more than this many characters at once would stall the page. */
const shownAtFirst = 3_000;

/** Inline Markdown, with its code spans and bold words. All other Markdown shows as typed. */
export function richText(markdown: string, sought?: RegExp): Child[] {
  if (markdown.length <= shownAtFirst) return inline(markdown, sought);
  const shown = element('span', {}, inline(cut(markdown, shownAtFirst), sought));
  shown.append(
    button(
      'link',
      () => {
        shown.replaceChildren(markdown);
      },
      labels.whole,
    ),
  );
  return [shown];
}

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

function inline(markdown: string, sought?: RegExp): Child[] {
  return splitCodeSpans(markdown).flatMap(({ text, code }) =>
    code
      ? element('code', {}, marked(text, sought))
      : text
          .split(/\*\*([^*\s][^*\n]*)\*\*/)
          .flatMap((part, at) =>
            at % 2 ? element('strong', {}, marked(part, sought)) : marked(part, sought),
          ),
  );
}
