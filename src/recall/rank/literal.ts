import { wordKey } from '../../text/words/keys.js';
import { fold } from '../../text/words/tokenise.js';
import { flags, hasFlag, newestFirst } from '../index/table.js';
import { slotsHolding, type ReadableIndex } from '../index/term-index.js';
import type { Query } from './query.js';
import type { Match } from './rerank.js';

const longestLiteral = 80;
/** Part of a name: letters or digits that are joined by a sign, or by a change of case. */
const partOfName = /^\S*(?:[A-Za-z\d][-_./\\][A-Za-z\d]|[a-z][A-Z])\S*$/;
const mostWords = 50;
const mostRead = 200;

/** The same matches, after the records that hold the query's text just as it was typed. */
export function literalFirst(
  index: ReadableIndex,
  { typed }: Query,
  matches: Match[],
  passes: (slot: number) => boolean,
): Match[] {
  // A single word is found by its stem, in all its forms.
  if (typed.length > longestLiteral || /^[A-Za-z]?[a-z]*$|\|/.test(typed)) return matches;
  const needle = typed.toLowerCase();
  const holds = (slot: number): boolean => fold(index.textAt(slot)).toLowerCase().includes(needle);
  const bySlot = new Map(matches.map((match) => [match.slot, match]));
  const holders = partOfName.test(typed) ? holdersOfFragment(index, needle).filter(passes) : [];
  const candidates = new Set([...bySlot.keys().take(mostRead), ...holders.slice(0, mostRead)]);
  const literal = new Set(candidates.values().filter(holds));
  return [
    ...literal.values().map((slot) => bySlot.get(slot) ?? { slot, score: 0, strong: false }),
    ...matches.filter(({ slot }) => !literal.has(slot)),
  ];
}

/** The records with a name that holds the fragment's longest piece, newest first. Names are indexed without their signs. */
function holdersOfFragment(index: ReadableIndex, needle: string): number[] {
  const [piece = ''] = needle
    .replace(/[-_]/g, '')
    .split(/[^a-z\d]/)
    .sort((a, b) => b.length - a.length);
  const words = new Set<string>();
  for (const { segment } of piece.length >= 3 ? index.parts : []) {
    const all = segment.words();
    for (
      let at = all.indexOf(piece);
      at >= 0 && words.size < mostWords;
      at = all.indexOf(piece, at + 1)
    ) {
      words.add(all.slice(all.lastIndexOf('\n', at) + 1, all.indexOf('\n', at)));
    }
  }
  const slots = new Set([...words].flatMap((word) => slotsHolding(index, wordKey(word))));
  return [...slots]
    .filter((slot) => !hasFlag(index.table, slot, flags.knowledge))
    .sort(newestFirst(index.table));
}
