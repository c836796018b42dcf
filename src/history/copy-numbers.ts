import { wording } from '../text/wording.js';

// Where a heading would repeat, it ends in ` (2)`.

/** What a heading or topic shares only with one of the same words. */
export function nameKey(name: string): string {
  return wording(name);
}

const onlyNumbers = /^(?: ?\(\d+\))*$/;
const lastNumber = /(?:｜| ?)\(\d+\)$/;

/** Whether one key is another, with or without a number. */
export function isNumbered(key: string, base: string): boolean {
  return key.startsWith(base) && onlyNumbers.test(key.slice(base.length));
}

/**
 * Returns a function that drops a heading's number if the same heading stands without it, so that
 * `错误 (404)` keeps its own.
 */
export function unnumbering(headings: string[]): (heading: string) => string {
  let known: Set<string> | undefined;
  return function unnumbered(heading): string {
    const base = heading.replace(lastNumber, '');
    if (base === heading) return heading;
    // Most histories have no numbered heading, and never need this.
    known ??= new Set(headings.map(nameKey));
    return known.has(nameKey(base)) ? unnumbered(base) : heading;
  };
}
