import { Draft } from '../../history/draft.js';
import { editItems, removeItem } from '../../history/edit-knowledge.js';
import { parseHeading, stampOf } from '../../history/heading.js';
import type { KnowledgeItem } from '../../history/knowledge.js';
import { movesIn, wordsIn } from '../../history/moves-in.js';
import type { Outline } from '../../history/outline.js';
import { wording } from '../../text/wording.js';
import type { Versions } from '../merge/pieces.js';

/**
 * The versions without the items that one side has moved on from, where the base cannot show that.
 * `areRebuilt` is for sides read from conflict markers, which share all records that git merged.
 */
export function withKnowledgeMoves(
  versions: Versions<Outline>,
  areRebuilt: boolean,
): Versions<Outline> {
  const { base, ours, theirs } = versions;
  const moves = { base: movesIn(base), ours: movesIn(ours), theirs: movesIn(theirs) };
  if (moves.ours.size + moves.theirs.size === 0) return versions;
  const held = { base: wordsIn(base), ours: wordsIn(ours), theirs: wordsIn(theirs) };
  const times = (version: keyof typeof moves, words: string): number =>
    moves[version].get(words)?.length ?? 0;

  const isStale =
    (own: 'ours' | 'theirs', other: 'ours' | 'theirs') =>
    (item: KnowledgeItem): boolean => {
      const words = wording(item.text);
      if (held[other].has(words) || held.base.has(words)) return false;
      if (times(other, words) > Math.max(times(own, words), times('base', words))) return true;
      return (
        areRebuilt &&
        (moves[other].get(words) ?? []).some((stamp) => restsOnNothingAfter(item, stamp))
      );
    };
  const caughtUp = {
    ours: without(ours, isStale('ours', 'theirs')),
    theirs: without(theirs, isStale('theirs', 'ours')),
  };
  // A move that both sides share is no longer a change that they could disagree on.
  const isSettled = ({ text }: KnowledgeItem): boolean => {
    const words = wording(text);
    const bothMoved =
      times('ours', words) > times('base', words) && times('theirs', words) > times('base', words);
    return bothMoved && !held.ours.has(words) && !held.theirs.has(words);
  };
  const oneWasStale = caughtUp.ours !== ours || caughtUp.theirs !== theirs;
  return { ...caughtUp, base: oneWasStale ? without(base, isSettled) : base };
}

function restsOnNothingAfter({ sources }: KnowledgeItem, stamp: string): boolean {
  return sources.every((source) => stampOf(parseHeading(source)) <= stamp);
}

function without(history: Outline, isGone: (item: KnowledgeItem) => boolean): Outline {
  const draft = new Draft(history);
  editItems(draft, (text, { item, entry }) => (isGone(item) ? removeItem(text, entry) : text));
  return draft.result();
}
