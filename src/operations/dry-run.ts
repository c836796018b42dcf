/** Puts a notice above a result that was only rehearsed. */
export function noteDryRun(dryRun: boolean | undefined, text: string): string {
  return dryRun ? `Dry run: nothing was written. This is what would happen.\n${text}` : text;
}
