import { Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { normalise } from '../text/normalise.js';
import { shortHash } from '../text/short-hash.js';
import { wording } from '../text/wording.js';
import { headingKeys, printedId, recordsHeaded, shortIds } from './directory.js';
import { formatHeading, parseHeading, withoutClosingMarks } from './heading.js';
import { isIdOf } from './ids.js';
import type { KnowledgeItem } from './knowledge.js';
import { headingOf, type Block, type Outline } from './outline.js';

/** Something that a reference can name. */
interface Candidate {
  id: string;
  /** What a person would call it: a heading, or an item's text. */
  name: string;
  line: number;
}

/** Version 0.1.0 counted a heading's last punctuation into its id. */
const closingMarks = ['。', '.', '!', ':', ';', ',', '...', '!!', '!!!', '。。。'];

/** The record that an id, the start of one, a full heading or a topic names. */
export function findRecord(history: Outline, reference: string): Block {
  const describe = (block: Block): Candidate => {
    const heading = headingOf(history, block);
    return { id: printedId(history, heading), name: formatHeading(heading), line: block.line };
  };
  return only(matchRecords(history, reference), describe, reference, 'record', 'rrr search');
}

export function matchRecords(history: Outline, reference: string): Block[] {
  const words = reference.replace(/^\s*#+ /, '').trim();
  for (const match of [byId, byHeading, byTopic, byFormerId]) {
    const blocks = match(history, words);
    if (blocks.length > 0) return blocks;
  }
  return [];
}

/** The item that an id, the start of one or the item's text names. */
export function findItem<Item extends KnowledgeItem>(items: Item[], reference: string): Item {
  const describe = ({ id, text, line }: Item): Candidate => ({ id, name: text, line });
  return only(matchItems(items, reference), describe, reference, 'knowledge item', 'rrr knowledge');
}

export function matchItems<Item extends Pick<KnowledgeItem, 'id' | 'text'>>(
  items: Item[],
  reference: string,
): Item[] {
  const withId = items.filter(({ id, text }) => isIdOf(reference, id, text));
  if (withId.length > 0) return withId;
  const alike = items.filter(({ text }) => normalise(text) === normalise(reference));
  return preferExact(alike, ({ text }) => text, reference);
}

function byId(history: Outline, reference: string): Block[] {
  if (!/^[0-9a-f]{4,12}$/i.test(reference)) return [];
  const start = reference.toLowerCase().slice(0, 8);
  const ids = shortIds(history);
  return history.records.filter((block, index) => {
    const id = ids[index] as string;
    return id.startsWith(start) && isIdOf(reference, id, formatHeading(headingOf(history, block)));
  });
}

function byHeading(history: Outline, reference: string): Block[] {
  const heading = parseHeading(reference);
  const nameOf = (block: Block): string => formatHeading(headingOf(history, block));
  return preferExact(recordsHeaded(history, heading), nameOf, formatHeading(heading));
}

function byTopic(history: Outline, reference: string): Block[] {
  const topicOf = (block: Block): string => headingOf(history, block).topic;
  const keyOf = (topic: string): string => withoutClosingMarks(normalise(topic));
  const wanted = keyOf(reference);
  const keys = headingKeys(history);
  const alike = history.records.filter(
    (block, index) => keys[index]?.endsWith(wanted) && keyOf(topicOf(block)) === wanted,
  );
  return preferExact(alike, topicOf, reference);
}

function byFormerId(history: Outline, reference: string): Block[] {
  if (!/^[0-9a-f]{8}$/i.test(reference)) return [];
  const id = reference.toLowerCase();
  const keys = headingKeys(history);
  return history.records.filter((block, index) => {
    const asWritten = normalise(formatHeading(headingOf(history, block)));
    const spellings = [asWritten, ...closingMarks.map((mark) => `${keys[index]}${mark}`)];
    return spellings.some((spelling) => shortHash(spelling) === id);
  });
}

/** Of names that differ only in case or width, the one that was typed. */
function preferExact<T>(alike: T[], nameOf: (thing: T) => string, typed: string): T[] {
  const exact = alike.filter((thing) => wording(nameOf(thing)) === wording(typed));
  return exact.length > 0 ? exact : alike;
}

function only<T>(
  matches: T[],
  describe: (match: T) => Candidate,
  reference: string,
  noun: string,
  listedBy: string,
): T {
  const [match, second] = matches;
  const quoted = `"${cut(reference, 80)}"`;
  if (!match)
    throw new Refusal(`No ${noun} is known as ${quoted}. Find its id with \`${listedBy}\`.`);
  if (!second) return match;
  const candidates = matches.slice(0, 10).map(describe);
  const lines = candidates.map(({ id, name, line }) => `  ${id}  ${cut(name, 100)} (line ${line})`);
  const haveOneId = new Set(candidates.map(({ id }) => id)).size === 1;
  const advice = haveOneId ? 'Run `rrr audit` to tell them apart' : 'Give one of these ids';
  throw new Refusal([`${quoted} names more than one ${noun}. ${advice}:`, ...lines].join('\n'));
}
