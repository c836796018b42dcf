import { unwrapCodeSpans } from './code-spans.js';

/** A space beside a Chinese character, or after a separator unless a digit follows: `1, 2` is not `1,2`. */
const optionalSpace = / (?=[^ -\u2e7f])|(?<=[^ -\u2e7f]) |(?<=[,;:|]) (?=\D)/g;

/** The form in which two spellings of a name are one: width, case, spacing and code spans aside. Use `wording` to compare what texts say. */
export function normalise(markdown: string): string {
  return unwrapCodeSpans(markdown)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(optionalSpace, '')
    .trim();
}
