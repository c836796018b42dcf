import { normalise } from '../text/normalise.js';
import { shortHash } from '../text/short-hash.js';
import { lineEnd } from './fences.js';
import { hostNames } from './format.js';
import { formatHeading, headingKey, withoutClosingMarks, type Heading } from './heading.js';
import { longId } from './ids.js';
import { blocksHolding, headingOf, type Block, type Outline } from './outline.js';

// Looks records up by heading or id, without parsing every heading of a long history.

/** A heading line as the program writes it, read as Latin-1, with no code span or closing hashes. */
const standardLine = new RegExp(
  String.raw`^### \d{4}-\d\d-\d\d \d\d:\d\d\xef\xbd\x9c(?:${hostNames.join('|')})\xef\xbd\x9c[^\s\0\x60][^\0\x60#]*$`,
);
const knownKeys = new WeakMap<Outline, string[]>();
const knownIds = new WeakMap<Outline, string[]>();

/** The `headingKey` of each record, in file order. */
export function headingKeys(history: Outline): string[] {
  return knownKeys.getOrInsertComputed(history, () => {
    const { view, records } = history;
    const standard = records.map(({ start }) => {
      const line = view.slice(start, lineEnd(view, start));
      return standardLine.test(line) ? line.slice('### '.length) : '';
    });
    // One call for all lines takes a fraction of the time of a call for each.
    const lines = normalise(Buffer.from(standard.join('\0'), 'latin1').toString()).split('\0');
    return records.map((block, index) => {
      const line = lines[index];
      return line ? withoutClosingMarks(line) : headingKey(headingOf(history, block));
    });
  });
}

/** The short id of each record, in file order. */
export function shortIds(history: Outline): string[] {
  return knownIds.getOrInsertComputed(history, () => headingKeys(history).map(shortHash));
}

/** The records under a heading, however it is spelled. A tidy history has at most one. */
export function recordsHeaded(history: Outline, heading: Heading): Block[] {
  const key = headingKey(heading);
  const keys = heading.time ? knownKeys.get(history) : headingKeys(history);
  if (keys) return history.records.filter((_block, index) => keys[index] === key);
  // The hour is left out, as a person may have typed it in another way.
  const candidates = blocksHolding(history, history.records, heading.time?.slice(2) ?? '');
  const wide = blocksHolding(history, history.records, `：${heading.time?.slice(3)}`);
  return [...new Set([...candidates, ...wide])].filter(
    (block) => headingKey(headingOf(history, block)) === key,
  );
}

/** The id to print for a heading: the long one if another record of the history shares the short one. */
export function printedId(history: Outline, heading: Heading): string {
  const id = shortHash(headingKey(heading));
  const name = formatHeading(heading);
  const ids = shortIds(history);
  if (ids.indexOf(id) === ids.lastIndexOf(id)) return id;
  const collides = history.records.some(
    (block, index) => ids[index] === id && formatHeading(headingOf(history, block)) !== name,
  );
  return collides ? longId(id, name) : id;
}
