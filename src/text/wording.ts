import { unwrapCodeSpans } from './code-spans.js';

const spaceBesideChinese = / (?=[^ -\u2e7f])|(?<=[^ -\u2e7f]) /g;

/**
 * What two texts share only if they are the same words: white space and code spans aside, which
 * writing a text as Markdown may change. Letter case counts, since `-d` is not `-D`.
 */
export function wording(markdown: string): string {
  return unwrapCodeSpans(markdown)
    .replaceAll('`', '')
    .replace(/\s+/g, ' ')
    .replace(spaceBesideChinese, '')
    .trim();
}
