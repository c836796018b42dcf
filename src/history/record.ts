import { unwrapCodeSpans } from '../text/code-spans.js';
import { splitList } from '../text/split-list.js';
import { flatten } from './entries.js';
import {
  byField,
  changeFields,
  isOfKind,
  linkFields,
  listFields,
  textFields,
  type ChangeField,
  type Field,
  type LinkField,
  type ListField,
  type TextField,
} from './fields.js';
import { marks } from './format.js';
import { formatHeading, headingIn, parseHeading, recordId, type Heading } from './heading.js';
import { textOf, type Block, type Outline } from './outline.js';
import { slots } from './slots.js';

/** What a record says. Texts are one line of inline Markdown, empty when absent; list items are plain. */
export type Content = Record<TextField, string> & Record<ListField, string[]>;

/**
 * `supersededBy` and `closedBy` hold the last such link, and are missing if there is none.
 * `corrections` and `knowledgeChanges` hold their lines as written; changes.ts reads them.
 */
export interface HistoryRecord
  extends Heading, Content, Partial<Record<LinkField, string>>, Record<ChangeField, string[]> {
  id: string;
  /** In the standard form, however it was typed. */
  heading: string;
  line: number;
  /** The heading of every record that reversed this one, or finished its remaining work. */
  links: Record<LinkField, string[]>;
  /** For a record that this checkout lacks, the branch that has it. Its `line` is then 0. */
  branch?: string;
  /** Prose, code and lines with other labels. */
  notes: string[];
}

export function recordAt(history: Outline, block: Block): HistoryRecord {
  return readRecord(textOf(history, block), block.line);
}

/** Reads a record from its text, which starts with its heading. */
export function readRecord(text: string, line: number): HistoryRecord {
  const heading = headingIn(text);
  const record: HistoryRecord = {
    id: recordId(heading),
    heading: formatHeading(heading),
    line,
    ...heading,
    ...emptyContent(),
    ...byField(changeFields, (): string[] => []),
    links: byField(linkFields, (): string[] => []),
    notes: [],
  };
  for (const { field, start, end } of slots(text)) {
    const value = flatten(
      text.slice(start, end),
      isOfKind(field, 'list') ? marks.list : marks.text,
    );
    if (value) addValue(record, field, value);
  }
  return record;
}

function addValue(record: HistoryRecord, field: Field | 'notes', value: string): void {
  if (isOfKind(field, 'list')) {
    record[field] = record[field].concat(splitList(value).map(unwrapCodeSpans));
  } else if (isOfKind(field, 'text')) {
    record[field] += record[field] ? marks.text + value : value;
  } else if (isOfKind(field, 'link')) {
    const heading = formatHeading(parseHeading(value));
    record[field] = heading;
    record.links[field].push(heading);
  } else {
    record[field].push(value);
  }
}

export function emptyContent(): Content {
  return { ...byField(textFields, () => ''), ...byField(listFields, (): string[] => []) };
}

/** Whatever a record holds in a field, of any kind: its text, items, links or lines. */
export function valuesOf(record: HistoryRecord, field: Field): string[] {
  if (isOfKind(field, 'link')) return record.links[field];
  if (isOfKind(field, 'text')) return record[field] ? [record[field]] : [];
  return record[field];
}

/** A record's running text: everything but its heading, lists and links. */
export function proseOf(record: HistoryRecord): string[] {
  return [
    ...textFields.map((field) => record[field]),
    ...record.notes,
    ...changeFields.flatMap((field) => record[field]),
  ];
}

/** The remaining work that no later record has finished or made moot. */
export function unfinishedWork(record: HistoryRecord): string | undefined {
  return record.supersededBy || record.closedBy || saysNothing(record.remaining)
    ? undefined
    : record.remaining;
}

const wordForNone = /^[(（]?(?:暂?无|暫?無|没有|none|nothing|n\/a|[-—/]*)[)）]?[。.]?$/i;

/** Whether a value is empty, or one of the ways people write "none". */
export function saysNothing(value: string): boolean {
  return wordForNone.test(value);
}
