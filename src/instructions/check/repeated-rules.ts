import { isInside } from '../../store/real-path.js';
import { nearest } from '../../text/words/nearest.js';
import { similarity } from '../../text/words/word-set.js';
import type { Rule } from './rules-in.js';

const alike = 0.8;
/** Shorter lines, such as `npm test`, repeat by chance. */
const fewestWords = 3;

/** Each rule that an earlier one, in another file, says the same or nearly so, with the first that said it. */
export function repeatedRules(rules: Rule[]): Map<Rule, Rule> {
  const longEnough = rules.filter(({ words }) => words.length >= fewestWords);
  const repeats = new Map<Rule, Rule>();
  for (const { earlier, later } of nearest(longEnough, ({ words }) => words, applyTogether)) {
    if (similarity(earlier.words, later.words) < alike) continue;
    const first = repeats.get(earlier);
    repeats.set(later, first && applyTogether(first, later) ? first : earlier);
  }
  return repeats;
}

/** Two packages side by side may well say the same. */
function applyTogether(a: Rule, b: Rule): boolean {
  if (a.path === b.path) return false;
  return !a.folder || !b.folder || isInside(a.folder, b.folder) || isInside(b.folder, a.folder);
}
