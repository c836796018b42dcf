import { unwrapCodeSpans } from './code-spans.js';

/** The form in which two texts count as the same: width, case, spacing and code spans aside. */
export function normalise(markdown: string): string {
  return unwrapCodeSpans(markdown)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/ (?=[^ -\u2e7f])|(?<=[^ -\u2e7f]) |(?<=[,;:|]) (?=\D)/g, '')
    .trim();
}
