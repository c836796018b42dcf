import { oneLine } from '../text/one-line.js';
import { portablePaths } from './portable-paths.js';

/** Returns a function that gives a caller's text as it would be stored: on one line, with portable paths. */
export function cleanText(
  root: string,
): <Text extends string | undefined>(text: Text) => string | Extract<Text, undefined> {
  const portable = portablePaths(root);
  return (text) => (text === undefined ? text : oneLine(portable(text))) as string;
}
