import { passOver } from '../errors.js';
import { needsZoneNote, zoneNote } from '../history/clock.js';
import { gatherLeftovers } from '../keeping/find-leftovers.js';
import type { Context, Operation, Outcome } from './operation.js';

/** Runs an operation on checked input, as every face does. */
export async function perform(
  operation: Operation,
  input: Record<string, unknown>,
  context: Context,
): Promise<Outcome> {
  if (!input.dryRun) await gatherLeftovers(context.project).catch(passOver);
  return operation.run(input, context);
}

/** A result as text. */
export function renderResult(operation: Operation, result: Outcome): string {
  const text = operation.render(result);
  return needsZoneNote(text) ? `${text}\n${zoneNote}` : text;
}
