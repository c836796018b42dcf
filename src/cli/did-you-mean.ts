import { mayHaveMeant } from '../text/slip-between.js';

/** A sentence that suggests the name behind a mistyped one, or nothing if none comes close. */
export function didYouMean(typed: string, names: string[]): string {
  const meant = names.find((name) => mayHaveMeant(typed, name));
  return meant ? ` Did you mean ${meant}?` : '';
}
