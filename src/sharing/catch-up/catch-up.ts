import { shortIds } from '../../history/directory.js';
import { itemsIn } from '../../history/knowledge.js';
import { outline, type Outline } from '../../history/outline.js';
import {
  readRemovals,
  staleIds,
  uniteRemovals,
  withoutRemovalLines,
  type Removals,
} from '../../history/removals.js';
import { mapVersions, type Versions } from '../merge/pieces.js';
import { withCorrectionsOf } from './corrections.js';
import { withKnowledgeMoves } from './knowledge-moves.js';
import { withMasksOf } from './masks.js';
import { withLateAdditions, withoutRemoved } from './removals.js';

/**
 * Brings each version up to date with what the others record as masked, removed, corrected or
 * replaced. A merge of the results then cannot revive any of it, whatever the base lacks. The
 * removal lines are taken out, and returned united.
 */
export function catchUp(
  given: Versions<Outline>,
  areRebuilt: boolean,
): { versions: Versions<Outline>; removals: Removals } {
  const listed = mapVersions(given, readRemovals);
  const removals = uniteRemovals(listed.ours, listed.theirs);
  let { base, ours, theirs } = mapVersions(given, withoutListing);

  [ours, theirs] = [withMasksOf(theirs, ours), withMasksOf(ours, theirs)];
  base = withMasksOf(theirs, withMasksOf(ours, base));

  [ours, theirs] = [withLateAdditions(ours, theirs, base), withLateAdditions(theirs, ours, base)];
  // Sides read from markers share the removal lines, so what only one of them has counts as stale.
  const staleIn = (own: Removals, other: Outline): Set<string> =>
    areRebuilt ? new Set(removals.keys()).difference(idsIn(other)) : staleIds(own, removals);
  [ours, theirs] = [
    withoutRemoved(ours, staleIn(listed.ours, theirs), theirs),
    withoutRemoved(theirs, staleIn(listed.theirs, ours), ours),
  ];
  base = withoutRemoved(base, staleIds(listed.base, removals), ours);

  [ours, theirs] = [withCorrectionsOf(theirs, ours, base), withCorrectionsOf(ours, theirs, base)];
  return { versions: withKnowledgeMoves({ base, ours, theirs }, areRebuilt), removals };
}

function withoutListing(history: Outline): Outline {
  const view = withoutRemovalLines(history.view);
  return view === history.view ? history : outline(Buffer.from(view, 'latin1'));
}

function idsIn(history: Outline): Set<string> {
  return new Set([...shortIds(history), ...itemsIn(history).map(({ id }) => id)]);
}
