import { formerHeadings, mergedHeadings } from './changes.js';
import { printedId, recordsHeaded } from './directory.js';
import { parseHeading, recordId } from './heading.js';
import type { Block, Outline } from './outline.js';
import { recordAt } from './record.js';

/** The ids to list when a record is removed: a stale copy may have it under any heading that it had. */
export function idsOfRecord(history: Outline, block: Block): string[] {
  const record = recordAt(history, block);
  const past = [...formerHeadings(record), ...mergedHeadings(record)].map(parseHeading);
  const unused = past.filter((heading) => recordsHeaded(history, heading).length === 0);
  return [printedId(history, record), ...unused.map(recordId)];
}
