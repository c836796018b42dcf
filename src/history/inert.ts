import type { InlineCode, Text } from 'mdast';
import { toMarkdown } from 'mdast-util-to-markdown';
import { splitCodeSpans, type InlinePart } from '../text/code-spans.js';
import { oneLine } from '../text/one-line.js';
import { labels } from './fields.js';

/** What Markdown would act on in a word. A lone `*` or `<`, `snake_case` and `~/path` are safe. */
const markup = new RegExp(
  [
    /[`[\]\\]/, // code, links and escapes
    /\*.|.\*/, // emphasis
    /(?<![0-9A-Za-z\u4e00-\u9fff])_|_(?![0-9A-Za-z\u4e00-\u9fff])/, // emphasis at a word's edge
    /<(?![=\d]|$)|<.*@|-->/, // tags, mail links and a comment's end
    /&#?\w+;/, // entities
    /.~|^~(?!\/)/, // strikethrough
  ]
    .map(({ source }) => source)
    .join('|'),
);
/** The opening of a knowledge item's source, or a part that a neighbouring word could complete. */
const source = /[（(]来源[：:]|^来源[：:]|[（(]来源$/;
const verification = new RegExp(
  String.raw`(?:^|[；;])(?:\*\*)?${labels.verified}(?:\*\*)?(?:[：:]|$)`,
);

/** For each place that a value can stand, the words that would read as the format's own punctuation there. */
const separators = {
  text: /(?!)/,
  list: /[,，、]/,
  /** The short form's problem, before its arrow. */
  problem: new RegExp(`^→$|${verification.source}`),
  /** A value that `；验证：` may follow. */
  result: verification,
  topic: source,
  knowledge: source,
};
export type TextRole = keyof typeof separators;

/** A word that would start a list, a quotation, a heading or a table after an item's bullet. */
const blockStart = /^(?:[-+*>#=|•·]|\d{1,9}[.)]$)/;
/** At a text's either end, no space keeps these from touching a label, a separator or the line's end. */
const riskyAtEdge = /^(?:\*|#+)$|^~|[<&]$/;
const clauseBreak = /([，。；：、！？（）“”「」《》])/;

/**
 * Text as one line of Markdown that shows exactly that text. Risky words go into code spans, not behind backslashes,
 * so that `rg -F` still finds them. The text's own code spans are kept.
 */
export function inert(text: string, role: TextRole = 'text'): string {
  const line = oneLine(text);
  const pieces = splitCodeSpans(line).flatMap((piece) =>
    piece.code ? piece : protectWords(piece.text, role),
  );
  const first = pieces[0];
  const last = pieces.at(-1);
  if (first && role === 'knowledge' && blockStart.test(first.text)) first.code = true;
  for (const edge of [first, last]) if (edge && riskyAtEdge.test(edge.text)) edge.code = true;
  if (role === 'topic') for (const piece of unpairedBrackets(pieces)) piece.code = true;

  const children = joinNeighbours(pieces).map(({ text: value, code }): Text | InlineCode => ({
    type: code ? 'inlineCode' : 'text',
    value,
  }));
  return toMarkdown(
    { type: 'paragraph', children },
    { handlers: { text: (node: Text) => node.value } },
  ).trimEnd();
}

function protectWords(text: string, role: TextRole): InlinePart[] {
  return text
    .split(/( )/)
    .flatMap((word): InlinePart | InlinePart[] => {
      if (separators[role].test(word)) return { text: word, code: true };
      if (!markup.test(word)) return { text: word, code: false };
      // Chinese has no spaces, so its punctuation bounds a word.
      return word
        .split(clauseBreak)
        .map((clause) => ({ text: clause, code: markup.test(clause) || /[*~<]/.test(clause) }));
    })
    .filter((piece) => piece.text);
}

/** A topic is cited inside brackets, where one of its own without a partner would end the source early. */
function unpairedBrackets(pieces: InlinePart[]): InlinePart[] {
  const bracketed = pieces.filter((piece) => !piece.code && /[（()）]/.test(piece.text));
  let depth = 0;
  for (const [bracket] of bracketed
    .map((piece) => piece.text)
    .join('')
    .matchAll(/[（()）]/g)) {
    depth += '（('.includes(bracket) ? 1 : -1;
    if (depth < 0) break;
  }
  return depth === 0 ? [] : bracketed;
}

/** Two code spans that touch would read as one run of backticks. */
function joinNeighbours(pieces: InlinePart[]): InlinePart[] {
  const joined: InlinePart[] = [];
  for (const piece of pieces) {
    const previous = joined.at(-1);
    if (previous?.code === piece.code) previous.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}
