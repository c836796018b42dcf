import { blockText, keyOfRecord } from '../../history/contents.js';
import { Draft } from '../../history/draft.js';
import { editItems, removeItem } from '../../history/edit-knowledge.js';
import { factsOf } from '../../history/facts.js';
import { isOfKind } from '../../history/fields.js';
import { recordKeyed } from '../../history/known-as.js';
import { movesIn, wordsIn } from '../../history/moves-in.js';
import { outline, type Outline, titleOf } from '../../history/outline.js';
import { readRemovals, withRemovals } from '../../history/removals.js';
import { wording } from '../../text/wording.js';
import { mergeInOrder, type Merged } from '../merge/merge-histories.js';

/**
 * Merges this clone's history with the shared one. Absence is never deletion: whatever a side merely
 * lacks is taken out of the base, so that it counts as the other's addition. The shared one wins ties.
 */
export function mergeShared(base: Outline, local: Outline, shared: Outline): Merged {
  if (shared.bytes.length === 0) return { bytes: local.bytes, conflicts: [] };
  if (local.bytes.equals(shared.bytes)) return { bytes: shared.bytes, conflicts: [] };
  const kept = withoutAbsent(base, [local, shared]);
  if (kept === base && local.bytes.equals(base.bytes))
    return { bytes: shared.bytes, conflicts: [] };
  return mergeInOrder({ base: withoutTitle(kept), ours: shared, theirs: local });
}

function withoutAbsent(base: Outline, sides: Outline[]): Outline {
  const draft = new Draft(base);
  const changed = sides.filter((side) => !side.bytes.equals(base.bytes));
  for (const side of changed) {
    const same = new Set(
      [...side.records, ...side.others].map(({ start, end }) => side.view.slice(start, end)),
    );
    const otherTitles = new Set(side.others.map((block) => titleOf(side, block)));
    for (const block of base.records.filter(
      ({ start, end }) => !same.has(base.view.slice(start, end)),
    )) {
      const text = blockText(base, block);
      const twin = recordKeyed(side, keyOfRecord(text));
      if (!twin || isEarlierVersion(blockText(side, twin), text)) draft.edit(block, () => '');
    }
    for (const block of base.others)
      if (!otherTitles.has(titleOf(base, block))) draft.edit(block, () => '');

    const held = wordsIn(side);
    const moves = movesIn(side);
    const oldMoves = movesIn(base);
    const wasMoved = (words: string): boolean =>
      (moves.get(words)?.length ?? 0) > (oldMoves.get(words)?.length ?? 0);
    editItems(draft, (text, { item, entry }) =>
      held.has(wording(item.text)) || wasMoved(wording(item.text)) ? text : removeItem(text, entry),
    );
  }
  return draft.result();
}

/** Whether a record has only lost facts, or has lost the note of a correction, as an editor's stale save has. */
function isEarlierVersion(text: string, original: string): boolean {
  const namesOf = (record: string): Map<string, string> =>
    new Map(factsOf(record).map(({ field, key }) => [field + key, field]));
  const own = namesOf(text);
  const old = namesOf(original);
  const lost = [...old].filter(([name]) => !own.has(name));
  return (
    lost.some(([, field]) => isOfKind(field, 'change')) ||
    (lost.length > 0 && own.keys().every((name) => old.has(name)))
  );
}

/** An emptied clone names its new history after its own folder, which is no change to the team's title. */
function withoutTitle(base: Outline): Outline {
  const start = base.view.indexOf('\n## ') + 1;
  return outline(withRemovals(outline(base.bytes.subarray(start)), readRemovals(base)));
}
