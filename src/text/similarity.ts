import { normalise } from './normalise.js';

/** The words and the pairs of Chinese characters in a text: what `similarity` compares. */
export function features(markdown: string): Set<string> {
  const found = new Set<string>();
  for (const [run, chinese] of normalise(markdown).matchAll(
    /([\u3040-\u9fff]{2,})|[\u3040-\u9fff]|[0-9a-z\xc0-\u1fff]+/g,
  )) {
    if (chinese)
      for (let index = 1; index < run.length; index++) found.add(run.slice(index - 1, index + 1));
    else found.add(run);
  }
  return found;
}

/** Dice's coefficient: 0 for nothing in common, 1 for the same features. */
export function similarity(a: Set<string>, b: Set<string>): number {
  return (2 * countShared(a, b)) / (a.size + b.size || 1);
}

/** The share of `part`'s features that `whole` has too. */
export function coverage(part: Set<string>, whole: Set<string>): number {
  return countShared(part, whole) / (part.size || 1);
}

function countShared(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const feature of a) if (b.has(feature)) shared++;
  return shared;
}
