import { oneLine } from '../../text/one-line.js';
import type { DeniedCommand, DenyList } from '../host-settings.js';
import { rulesFile } from './folders.js';
import { withBlock, type Marks } from '../../text/marked-block.js';

const marks: Marks = ['# rrr guards: start. Change them with `rrr guard`.', '# rrr guards: end'];

export const denyLists: DenyList[] = [
  { file: rulesFile, write: (text, denied) => withBlock(text, marks, denied.map(ruleOf)) },
];

function ruleOf({ words, reason = 'A guard of this project denies it.' }: DeniedCommand): string {
  const pattern = words.map((word) => JSON.stringify(word)).join(', ');
  const justification = JSON.stringify(oneLine(reason));
  return `prefix_rule(pattern=[${pattern}], decision="forbidden", justification=${justification})`;
}
