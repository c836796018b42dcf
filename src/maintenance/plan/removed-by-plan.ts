import { headingKeys } from '../../history/directory.js';
import { factId } from '../../history/facts.js';
import { headingKey } from '../../history/heading.js';
import { headingOf, type Outline } from '../../history/outline.js';
import { idsOfRecord } from '../../history/removed-ids.js';
import type { Claims } from './claims.js';

/** The ids to list as removed, so that no stale copy brings back what a plan deleted. */
export function removedByPlan(before: Outline, after: Outline, claims: Claims): string[] {
  const standing = new Set(headingKeys(after));
  const records = [...claims.removed]
    // A copy under the heading of the record that stays has that record's id.
    .filter((block) => !standing.has(headingKey(headingOf(before, block))))
    .flatMap((block) => idsOfRecord(before, block));
  const facts = [...claims.excused].flatMap(([block, excused]) =>
    claims.removed.has(block) ? [] : excused.map((fact) => factId(headingOf(before, block), fact)),
  );
  return [...records, ...facts, ...claims.excusedItems];
}
