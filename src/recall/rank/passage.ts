import { cut } from '../../text/cut.js';
import { excerptLength } from '../summary.js';
import { fold } from '../../text/words/tokenise.js';
import type { ScoredTerm } from './bm25.js';

/** The sentence that holds most of the query. Of equals, the first wins. */
export function bestPassage(texts: string[], terms: ScoredTerm[]): string | undefined {
  let best: { sentence: string; worth: number; at: number } | undefined;
  for (const sentence of texts.flatMap(
    (text) => text.match(/[^]+?(?:[。！？；]|[.!?](?= )|$)/g) ?? [],
  )) {
    const folded = fold(sentence).toLowerCase();
    let [worth, at, rarest] = [0, 0, 0];
    for (const term of terms) {
      const spelling = term.spellings.find((each) => folded.includes(each));
      if (!spelling) continue;
      worth += term.worth;
      if (term.worth > rarest) [at, rarest] = [folded.indexOf(spelling), term.worth];
    }
    if (worth > (best?.worth ?? 0)) best = { sentence, worth, at };
  }
  if (!best) return undefined;
  const start = best.sentence.length > excerptLength ? Math.max(0, best.at - excerptLength / 3) : 0;
  const passage = best.sentence
    .slice(start)
    .replace(/^[\udc00-\udfff]|；$/g, '')
    .trim();
  return cut(start > 0 ? `…${passage}` : passage, excerptLength);
}
