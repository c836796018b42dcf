import { Refusal } from '../errors.js';
import { cut } from '../text/cut.js';
import { normalise } from '../text/normalise.js';
import { formatHeading, linkedId, recordId } from './heading.js';
import { headingOf, type Block, type Outline } from './outline.js';

/** Something that a reference can name. */
export interface Candidate {
  id: string;
  /** What a person would call it: a heading, or an item's text. */
  name: string;
  line: number;
}

type RecordCandidate = Candidate & { topic: string; block: Block };

const directories = new WeakMap<Outline, RecordCandidate[]>();

/** The record that an id, the start of one, a full heading or a topic names. */
export function findRecord(history: Outline, reference: string): Block {
  return only(matchRecords(history, reference), reference, 'record', 'rrr search').block;
}

export function matchRecords(history: Outline, reference: string): RecordCandidate[] {
  const records = directory(history);
  const words = reference.replace(/^\s*#+ /, '');
  const matches = matchIds(records, reference, linkedId(words));
  const topic = normalise(words);
  return matches.length > 0
    ? matches
    : records.filter((record) => normalise(record.topic) === topic);
}

/** The id that a whole id or a full heading stands for. */
export function referencedId(reference: string): string {
  return /^[0-9a-f]{8}$/.test(reference) ? reference : linkedId(reference);
}

/** The candidates whose id starts with `reference` or else is `idOfName`, the reference's own hash. */
export function matchIds<T extends Candidate>(
  candidates: T[],
  reference: string,
  idOfName: string,
): T[] {
  const prefix = reference.trim().toLowerCase();
  const byId = /^[0-9a-f]{4,8}$/.test(prefix)
    ? candidates.filter(({ id }) => id.startsWith(prefix))
    : [];
  return byId.length > 0 ? byId : candidates.filter(({ id }) => id === idOfName);
}

export function only<T extends Candidate>(
  matches: T[],
  reference: string,
  noun: string,
  listedBy: string,
): T {
  const [match, second] = matches;
  const quoted = `"${cut(reference, 80)}"`;
  if (!match)
    throw new Refusal(`No ${noun} is known as ${quoted}. Find its id with \`${listedBy}\`.`);
  if (!second) return match;
  const candidates = matches
    .slice(0, 10)
    .map(({ id, name, line }) => `  ${id}  ${cut(name, 100)} (line ${line})`);
  const advice = matches.every(({ id }) => id === match.id)
    ? 'Run `rrr audit` to tell them apart'
    : 'Give one of these ids';
  throw new Refusal(
    [`${quoted} names more than one ${noun}. ${advice}:`, ...candidates].join('\n'),
  );
}

function directory(history: Outline): RecordCandidate[] {
  let records = directories.get(history);
  if (!records) {
    records = history.records.map((block) => {
      const heading = headingOf(history, block);
      return {
        id: recordId(heading),
        name: formatHeading(heading),
        topic: heading.topic,
        line: block.line,
        block,
      };
    });
    directories.set(history, records);
  }
  return records;
}
