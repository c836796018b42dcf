import { maskSecrets } from '../../archive/secrets/find-secrets.js';
import type { Draft } from '../../history/draft.js';
import { headingIn, headingKey } from '../../history/heading.js';
import { headingOf, textOf, type Block } from '../../history/outline.js';
import { count } from '../../text/count.js';
import type { Claims } from './claims.js';
import { move, removeItems } from './knowledge-steps.js';
import { refsIn, stepsOf, type Step } from './plan.js';
import type { PrivateData } from './private-data.js';
import { reorder } from './record-order.js';
import { resolveRefs } from './record-refs.js';
import { alias, link, merge, remove, rename } from './record-steps.js';
import { redactions } from './redactions.js';
import { settleLinks } from './settle-links.js';
import { Workbench } from './workbench.js';

/**
 * Carries out a plan's steps on a draft, kind by kind, so that their order in the plan hardly matters. Whether that
 * loses anything is for `findLosses` to say.
 */
export function applyPlan(
  draft: Draft,
  steps: Step[],
  secrets: PrivateData,
): { claims: Claims; report: string[]; quoted: string[] } {
  const { history } = draft;
  const refs = steps.flatMap(refsIn);
  const bench = new Workbench(draft, resolveRefs(history, refs));

  const masked = redactions(history, steps, bench.original, secrets);
  for (const [block, found] of masked) {
    draft.edit(block, (text) => maskSecrets(text, found));
    const kinds = new Set(found.map(({ kind }) => kind));
    bench.report.push(`Masked, from line ${block.line} on: ${[...kinds].join(', ')}.`);
  }
  const named = new Set(refs.map(bench.original));
  const formerKeys = new Map(
    history.records
      .filter((block) => named.has(block) || masked.has(block))
      .map((block) => [
        block,
        [headingKey(headingOf(history, block)), headingKey(headingIn(draft.text(block)))],
      ]),
  );

  const deletions = stepsOf(steps, 'delete');
  for (const step of deletions) if (step.text) remove(bench, step);
  for (const step of stepsOf(steps, 'rename')) rename(bench, step);
  for (const step of deletions) if (!step.text) remove(bench, step);
  for (const step of stepsOf(steps, 'merge')) merge(bench, step);
  for (const step of stepsOf(steps, 'alias')) alias(bench, step);
  const renames = settleLinks(bench, formerKeys, stepsOf(steps, 'relink'));
  for (const step of stepsOf(steps, 'supersede', 'close')) link(bench, step);
  removeItems(bench, stepsOf(steps, 'delete-item'));
  for (const step of stepsOf(steps, 'knowledge')) move(bench, step);

  const heirs = new Map<Block, string>();
  for (const block of formerKeys.keys()) {
    const heir = bench.heirOf(block);
    if (heir) heirs.set(block, headingKey(headingIn(draft.text(heir))));
  }
  const moved = stepsOf(steps, 'reorder').length > 0 ? reorder(draft) : 0;
  if (moved > 0) bench.report.push(`Moved ${count(moved, 'record')} into time order.`);
  keepEnding(draft);
  const { excused, discarded, excusedItems, report, quoted } = bench;
  const removed = new Set(bench.removed.keys());
  return {
    claims: { heirs, removed, renames, masked, excused, discarded, excusedItems },
    report,
    quoted,
  };
}

/** Whichever record comes last now ends the file as the old last record did. */
function keepEnding(draft: Draft): void {
  const { records, bytes } = draft.history;
  const oldLast = records.at(-1);
  const last = records.findLast((block) => draft.text(block) !== '');
  if (!last || oldLast?.end !== bytes.length) return;
  const standsAboveOwnHeading =
    last !== oldLast && !records.some(({ start }) => start === last.end);
  if (standsAboveOwnHeading) return;
  const oldText = textOf(draft.history, oldLast);
  const ending = oldText.slice(oldText.trimEnd().length);
  draft.edit(last, (text) => text.trimEnd() + ending);
}
