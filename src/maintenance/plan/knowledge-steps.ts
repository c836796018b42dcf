import { moveKnowledge } from '../../archive/move-knowledge.js';
import { isPlaceholder } from '../../archive/unfit-text.js';
import { addSources, removeItem, replaceItem, writeItem } from '../../history/edit-knowledge.js';
import { placeItems, type PlacedItem } from '../../history/knowledge.js';
import { Refusal } from '../../errors.js';
import { groupBy } from '../../text/group-by.js';
import { factKey } from '../../history/facts.js';
import type { StepOf } from './plan.js';
import type { Workbench } from './workbench.js';

export function move(bench: Workbench, step: StepOf<'knowledge'>): void {
  const { changed, id, text } = moveKnowledge(bench.draft, step, bench.target(step.source));
  bench.report.push(`Knowledge, ${changed ? step.move : 'unchanged'}: ${text}  [${id}]`);
}

/** Deletes placeholders, and all copies of an item but one, which takes over their sources. */
export function removeItems(bench: Workbench, steps: StepOf<'delete-item'>[]): void {
  const { draft } = bench;
  const placed = draft.history.knowledge.flatMap((block) =>
    placeItems(draft.text(block), block.line).map((found) => ({ ...found, block })),
  );
  const copiesOf = groupBy(placed, ({ item }) => factKey(item.text));
  const copiesById = new Map(placed.map(({ item }) => [item.id, copiesOf.get(factKey(item.text))]));
  const edits = new Map<PlacedItem, (text: string) => string>();

  for (const { id, reason } of steps) {
    const copies = copiesById.get(id);
    if (!copies)
      throw new Refusal(
        `The knowledge item ${id} has changed or is gone. Run \`rrr audit\` again.`,
      );
    const kept = copies.reduce((best, copy) => (weight(copy) > weight(best) ? copy : best));
    const { item, entry } = kept;
    const reasonHolds =
      reason === 'duplicate'
        ? copies.length > 1
        : copies.every((copy) => isPlaceholder(copy.item.text));
    if (!reasonHolds) {
      throw new Refusal(
        `The knowledge item ${id} is no ${reason}. Use a "knowledge" step to correct or retire it, which keeps its words in a record.`,
      );
    }
    for (const copy of copies) edits.set(copy, (text) => removeItem(text, copy.entry));
    bench.report.push(`Deleted a ${reason} from the knowledge: ${item.text}`);
    if (reason === 'placeholder') {
      for (const copy of copies) bench.excusedItems.add(copy.item.id);
      continue;
    }
    const added = [...new Set(copies.flatMap((copy) => copy.item.sources))].filter(
      (cited) => !item.sources.includes(cited),
    );
    if (added.length === 0) edits.delete(kept);
    else
      edits.set(
        kept,
        (text) =>
          addSources(text, entry, added) ??
          replaceItem(text, entry, writeItem(item.text, [...item.sources, ...added])),
      );
  }
  // From the bottom up, so that the offsets above still hold.
  for (const found of placed.reverse()) {
    const edit = edits.get(found);
    if (edit) draft.edit(found.block, edit);
  }
}

/** When knowledge outgrows the start-up budget, these sections are the last to be left out. */
function weight({ item }: PlacedItem): number {
  return ['decisions', 'constraints'].indexOf(item.section);
}
