import { readItem, type WrittenItem, blockText } from '../../history/contents.js';
import { headingKeys } from '../../history/directory.js';
import { factsOf } from '../../history/facts.js';
import { lineEnd } from '../../history/fences.js';
import { secretMask } from '../../history/format.js';
import { headingIn, recordId, stampOf } from '../../history/heading.js';
import { recordKnownAs } from '../../history/known-as.js';
import { movesIn, wordsIn } from '../../history/moves-in.js';
import { textOf, type Outline } from '../../history/outline.js';
import { readRemovals, staleIds } from '../../history/removals.js';
import { normalise } from '../../text/normalise.js';
import { statementKey } from '../../text/statements.js';
import { wording } from '../../text/wording.js';
import type { Whereabouts } from './entry.js';
import { latest, type Written } from './written.js';

/** Something that the clone wrote, and that a copy of the history does not have. */
export type Lack = Whereabouts & { key: string } & (
    | { kind: 'record'; text: string }
    /** What one write added to a record. `text` is the whole record as it then stood. */
    | { kind: 'addition'; text: string; added: string[] }
    | { kind: 'item'; item: WrittenItem }
    | { kind: 'other'; text: string }
  );

/** All that a journal holds, as things that a history could lack. */
export function possibleLacks({ records, items, others }: Written): Lack[] {
  const lacks: Lack[] = [];
  for (const [key, versions] of records) {
    const { text, root, branch, isPrivate } = latest(versions);
    lacks.push({ kind: 'record', key, text, root, branch, isPrivate });
    for (const { before, ...version } of versions) {
      const added = before === undefined ? [] : addedFacts(before, version.text);
      if (added.length > 0) lacks.push({ kind: 'addition', key, added, ...version });
    }
  }
  for (const [key, { section, markdown, place, ...where }] of items)
    lacks.push({ kind: 'item', key, item: { section, markdown, place }, ...where });
  for (const [text, where] of others) lacks.push({ kind: 'other', key: text, text, ...where });
  return lacks;
}

function addedFacts(before: string, after: string): string[] {
  const known = new Set(factsOf(before).map(({ field, key }) => field + key));
  return factsOf(after)
    .filter(({ field, key }) => !known.has(field + key))
    .map(({ text }) => statementKey(text));
}

/** Returns a test for whether a history has something, or knows why it is gone. */
export function accountsFor(
  history: Outline,
  { removals }: Pick<Written, 'removals'>,
): (lack: Lack) => boolean {
  const removed = new Set(
    staleIds(removals, readRemovals(history))
      .values()
      .map((id) => id.slice(0, 8)),
  );
  const items = wordsIn(history).union(new Set(movesIn(history).keys()));
  const holds = (text: string): boolean =>
    history.bytes.includes(text.replaceAll('\n', history.eol));
  const top = history.bytes.subarray(0, topBytes);
  return (lack) => {
    if (lack.kind === 'other') return holds(lack.text.slice(0, lineEnd(lack.text, 0)));
    if (lack.kind === 'item') return items.has(lack.key) || removed.has(readItem(lack.item).id);
    // Most lie untouched near the top, which spares reading every heading.
    if (top.includes(lack.text)) return true;
    const block = recordKnownAs(history, lack.key);
    if (!block && removed.has(recordId(headingIn(lack.text)))) return true;
    if (lack.kind === 'record') {
      // Someone may have reworded its heading by hand.
      const body = lack.text.slice(lineEnd(lack.text, 0));
      return (
        block !== undefined ||
        (body.length > shortestOwnBody && isUnderSameTime(history, lack.text, body))
      );
    }
    const text = block ? wording(textOf(history, block)) : '';
    return text.includes(secretMask) || lack.added.some((fact) => text.includes(fact));
  };
}

const shortestOwnBody = 20;
const topBytes = 256 * 1024;

function isUnderSameTime(history: Outline, record: string, body: string): boolean {
  const heading = headingIn(record);
  if (!heading.time) return false;
  const stamp = stampOf(heading);
  const keys = headingKeys(history);
  const start = normalise(stamp);
  return history.records.some(
    (block, index) => keys[index]?.startsWith(start) && blockText(history, block).endsWith(body),
  );
}
