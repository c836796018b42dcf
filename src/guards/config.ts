/** From the project's root. */
export const configFile = '.agents/rrr.json';
export const emptyConfig = '{}\n';

/** How far the time that a system gives a changed file can lag behind its clock. */
export const clockLagMs = 20;

export const guardKinds = ['deny', 'require'] as const;
export type GuardKind = (typeof guardKinds)[number];

/** An item of `{"guards": {"deny": […], "require": […]}}`. There, a command alone may stand for one. */
export interface Guard {
  command: string;
  /** Told to the agent. */
  reason?: string;
}

export interface Guards extends Record<GuardKind, Guard[]> {
  /** The first fault in the file, with its line. The guards that could still be read are kept. */
  fault?: string;
}

export function describeFault(fault: string): string {
  return `${configFile} cannot be read in full: ${fault}. Until a person mends it, some guards may not hold.`;
}

/** A no-break or full-width space comes with pasted text, and a shell would take it for part of a word. */
export function tidyCommand(command: string): string {
  return command.replace(/[\xa0\u2000-\u200a\u202f\u3000]/g, ' ').trim();
}

export function isSameCommand(one: string, other: string): boolean {
  return one.trim().replace(/\s+/g, ' ') === other.trim().replace(/\s+/g, ' ');
}

/** Every tool hook reads every guard, and most need no checks or parsing, which cost a millisecond or two. */
export function isPlainWords(command: string): boolean {
  return /^\w[\w ./:-]*$/.test(command);
}

/** Why a text cannot be a guard's command, as the rest of a sentence about it. */
export function whyUnfit(kind: GuardKind, command: string): string | undefined {
  if (!command.trim()) return 'is empty';
  if (command.length > 1000) return 'is longer than 1,000 characters';
  if (isPlainWords(command)) return undefined;
  if (/(?!\t)\p{Cc}/u.test(command.trim())) return 'must be one line';
  const unquoted = command.replace(/\\.|'[^']*'|"(?:\\.|[^"\\])*"/g, '_');
  if (/(?:^|\s)[–—－‘’“”]/.test(unquoted))
    return 'has a typographic dash or quote, where a shell needs - or "';
  if (kind === 'require') return undefined;
  if (/['"]/.test(unquoted)) return 'has a quote that is not closed';
  if (/[|&;<>()`]|(?:^|\s)#/.test(unquoted))
    return 'must be one program and its arguments, with none of | & ; < > ( ) ` #';
  const [first = ''] =
    /"[^"]*"|'[^']*'|\S+/.exec(command.replace(/^\s*(?:\w+=(?:"[^"]*"|'[^']*'|\S)*\s*)+/, '')) ??
    [];
  // A sentence such as 不要强推 would deny nothing, but a script may be called 部署.sh.
  const isProgram = /^["']?\w|[./\\]/.test(first) && !/^-|\*/.test(first);
  return isProgram
    ? undefined
    : 'must start with the name of a program, as `git push --force` does';
}
