import { isSwitchedOn } from './is-switched-on.js';

/** The request was not carried out and nothing changed. The message gives the cause and what to do about it. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT`-style code of a system error. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/**
 * Whether an error is a fault of this program. A refusal is not, nor is a failed system call such as
 * a write to a full disk: the user can mend those.
 */
export function isFault(error: unknown): boolean {
  const isSystemError = error instanceof Error && 'syscall' in error;
  return !(error instanceof Refusal) && !isSystemError;
}

/** What to tell the user about an error that ended a command, a hook or a tool call. */
export function describeError(error: unknown): string {
  if (!isFault(error)) return messageOf(error);
  const apology = 'This is a fault in rrr, not in your input.';
  if (isDebugging()) return `${apology}\n${stackOf(error)}`;
  return `${apology} Run again with RRR_DEBUG=1 to see where, and please report it: ${messageOf(error)}`;
}

/** Every `catch` that carries on without reporting its error calls this, so that RRR_DEBUG=1 shows it. */
export function passOver(error: unknown): undefined {
  if (isDebugging()) process.stderr.write(`rrr: passed over: ${stackOf(error)}\n`);
}

/** The action's result, or `undefined` if it fails. For work that the caller can do without. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    passOver(error);
    return undefined;
  }
}

function isDebugging(): boolean {
  return isSwitchedOn('RRR_DEBUG');
}

function stackOf(error: unknown): string {
  return error instanceof Error && error.stack ? error.stack : messageOf(error);
}
