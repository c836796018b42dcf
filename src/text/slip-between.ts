/** What happened to one letter. `doubled` is an extra letter that repeats the one before it. */
export type Slip = 'dropped' | 'doubled' | 'extra' | 'swapped' | 'wrong';

/** The one slip of the hand that turns `meant` into `typed`, if there is one. */
export function slipBetween(typed: string, meant: string): Slip | undefined {
  if (typed === meant || Math.abs(typed.length - meant.length) > 1) return undefined;
  let at = 0;
  while (typed[at] === meant[at]) at++;
  const goOnAlike = (typedSkip: number, meantSkip: number): boolean =>
    typed.slice(at + typedSkip) === meant.slice(at + meantSkip);

  if (goOnAlike(0, 1)) return 'dropped';
  if (goOnAlike(1, 0)) return typed[at] === typed[at - 1] ? 'doubled' : 'extra';
  if (goOnAlike(1, 1)) return 'wrong';
  const isSwap = typed[at] === meant[at + 1] && typed[at + 1] === meant[at];
  return isSwap && goOnAlike(2, 2) ? 'swapped' : undefined;
}

/** Whether someone who typed a word may have meant another: it is one slip away, or left unfinished. */
export function mayHaveMeant(typed: string, meant: string): boolean {
  return meant.startsWith(typed) || slipBetween(typed, meant) !== undefined;
}
