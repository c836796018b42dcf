/** Claude Code passes on 10,000 characters of a hook's text, and `init` raises Codex's limit to match. */
export const hookCharacterLimit = 9_990;

export interface Fitted<T> {
  kept: T[];
  leftOut: T[];
  /** The room that is still free. */
  room: number;
}

/** Keeps whole entries, given most important first, while they fit. One that is too large does not end the list. */
export function fitBudget<T>(
  entries: readonly T[],
  room: number,
  sizeOf: (entry: T) => number,
): Fitted<T> {
  const fitted: Fitted<T> = { kept: [], leftOut: [], room };
  for (const entry of entries) {
    const size = sizeOf(entry);
    if (size > fitted.room) fitted.leftOut.push(entry);
    else {
      fitted.kept.push(entry);
      fitted.room -= size;
    }
  }
  return fitted;
}
