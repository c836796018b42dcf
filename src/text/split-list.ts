import { splitOutsideCodeSpans } from './code-spans.js';

/** The items of a list that is split by `,`, `，` or `、`. */
export function splitList(list: string): string[] {
  return splitOutsideCodeSpans(list, /[,，、]/g)
    .map((item) => item.trim())
    .filter(Boolean);
}
