import { cut } from '../../text/cut.js';
import { oneLine } from '../../text/one-line.js';

/** As long as the hosts wait for a hook. */
export const patienceMs = 10_000;

/** The line of a failed program's messages that says why. Node prints the source above its error. */
export function causeIn(messages: string): string {
  const line = /^\w*Error\b.*/m.exec(messages)?.[0] ?? /\S.*/.exec(messages)?.[0];
  return line
    ? cut(oneLine(line.replace(/^(?:rrr|Error): /, '')), 300).replace(/\.$/, '')
    : 'it gave no answer';
}
