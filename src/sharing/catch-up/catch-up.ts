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
import { withLateAdditions, mergedIds } from './late-additions.js';
import { withMasksOf } from './masks.js';
import { withoutRemoved } from './removals.js';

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
  const stale = mapVersions(listed, (own) => staleIds(own, removals));
  if (areRebuilt) {
    // Sides read from markers share the removal lines, so what only one of them has counts as stale.
    stale.ours = new Set(removals.keys()).difference(idsIn(given.theirs));
    stale.theirs = new Set(removals.keys()).difference(idsIn(given.ours));
  }
  // A record that was merged into another may have news for it, and goes only after that is taken.
  const mergedAway = mergedIds(given.ours).union(mergedIds(given.theirs));
  // If one side deleted the record that the other merged some into, these stay as they were.
  stale.ours = stale.ours.difference(mergedIds(given.theirs, stale.theirs.difference(mergedAway)));
  stale.theirs = stale.theirs.difference(mergedIds(given.ours, stale.ours.difference(mergedAway)));

  let versions = exchange(mapVersions(given, withoutListing), withMasksOf);
  versions.base = withMasksOf(versions.theirs, withMasksOf(versions.ours, versions.base));
  versions = without(
    versions,
    mapVersions(stale, (ids) => ids.difference(mergedAway)),
  );
  versions = withKnowledgeMoves(versions, areRebuilt);
  versions = exchange(versions, (other, own, base) =>
    withLateAdditions(other, own, base, other === versions.ours ? listed.ours : listed.theirs),
  );
  versions = without(
    versions,
    mapVersions(stale, (ids) => ids.intersection(mergedAway)),
  );
  return { versions: exchange(versions, withCorrectionsOf), removals };
}

/** Lets each side learn from the other. */
function exchange(
  { base, ours, theirs }: Versions<Outline>,
  learn: (other: Outline, own: Outline, base: Outline) => Outline,
): Versions<Outline> {
  return { base, ours: learn(theirs, ours, base), theirs: learn(ours, theirs, base) };
}

function without(
  { base, ours, theirs }: Versions<Outline>,
  stale: Versions<Set<string>>,
): Versions<Outline> {
  const sides = {
    ours: withoutRemoved(ours, stale.ours, theirs),
    theirs: withoutRemoved(theirs, stale.theirs, ours),
  };
  return { ...sides, base: withoutRemoved(base, stale.base, sides.ours) };
}

function withoutListing(history: Outline): Outline {
  const view = withoutRemovalLines(history.view);
  return view === history.view ? history : outline(Buffer.from(view, 'latin1'));
}

function idsIn(history: Outline): Set<string> {
  return new Set([...shortIds(history), ...itemsIn(history).map(({ id }) => id)]);
}
