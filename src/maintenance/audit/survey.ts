import { maskSecrets } from '../../archive/secrets/find-secrets.js';
import { Draft } from '../../history/draft.js';
import { contentFields, linkFields } from '../../history/fields.js';
import { parseHeading, stampOf, headingKey, newerFirst } from '../../history/heading.js';
import { placeItems, withDoubt, type KnowledgeItem } from '../../history/knowledge.js';
import type { Block, Outline } from '../../history/outline.js';
import { saysNothing, valuesOf, type HistoryRecord } from '../../history/record.js';
import { unnumbering } from '../../history/copy-numbers.js';
import type { PrivateData } from '../plan/private-data.js';
import { recordRefs } from '../plan/record-refs.js';
import type { Progress } from '../../progress.js';
import type { Mention } from './finding.js';
import { wordSet, type WordSet } from '../../text/words/word-set.js';

export interface Surveyed extends Mention {
  block: Block;
  record: HistoryRecord;
  /** Its `headingKey`. */
  key: string;
  stamp: string;
  /** The heading and topic without a copy's number. */
  baseHeading: string;
  baseTopic: string;
  /** The keys of the records that supersede or close it. */
  links: string[];
  words: WordSet;
}

export type SurveyedItem = KnowledgeItem & Mention;

/** A history, read once for all checks. Its secrets are masked, so that it is judged as it will stand without them. */
export interface Survey {
  masked: Draft;
  secrets: PrivateData;
  /** In file order. */
  records: Surveyed[];
  /** The first record with each key. */
  byKey: Map<string, Surveyed>;
  items: SurveyedItem[];
}

const copyNumbers = /(?: \([2-9]\))+$/;

export function surveyHistory(history: Outline, secrets: PrivateData, progress?: Progress): Survey {
  const masked = new Draft(history);
  for (const [block, found] of secrets) masked.edit(block, (text) => maskSecrets(text, found));
  const refs = recordRefs(history);
  const read = history.records.map((block, index) => {
    progress?.('Reading the records', index, refs.length);
    return { block, record: masked.record(block) };
  });
  const unnumbered = unnumbering(read.map(({ record }) => record.heading));

  const records = read.map(({ block, record }, index): Surveyed => {
    const baseHeading = unnumbered(record.heading);
    // A copy keeps its number when the first is gone.
    const baseTopic = parseHeading(baseHeading).topic.replace(copyNumbers, '');
    const values = [...contentFields.flatMap((field) => valuesOf(record, field)), ...record.notes];
    return {
      ref: refs[index] ?? '',
      line: block.line,
      block,
      record,
      key: headingKey(record),
      stamp: stampOf(record),
      baseHeading,
      baseTopic,
      links: linkFields.flatMap((field) => record.links[field]).map(headingKey),
      words: wordSet([baseTopic, ...values.filter((value) => !saysNothing(value))].join('\n')),
    };
  });
  const byKey = new Map(records.toReversed().map((surveyed) => [surveyed.key, surveyed]));
  const isSuperseded = (source: string): boolean =>
    Boolean(byKey.get(headingKey(source))?.record.supersededBy);
  const items = history.knowledge
    .flatMap((block) => placeItems(masked.text(block), block.line))
    .map(({ item }) => withDoubt({ ...item, ref: item.id }, isSuperseded));
  return { masked, secrets, records, byKey, items };
}

/** As the file should have them: by time, and those of one minute as they stand. */
export function inProperOrder(records: Surveyed[]): Surveyed[] {
  return records.toSorted(byStamp);
}

/** Within a minute, the newest record stands last in the file. */
export function newestFirst(records: Surveyed[]): Surveyed[] {
  return records.toSorted((a, b) => byStamp(a, b) || (a.record.time ? b.line - a.line : 0));
}

function byStamp(a: Surveyed, b: Surveyed): number {
  return newerFirst(a.stamp, b.stamp);
}
