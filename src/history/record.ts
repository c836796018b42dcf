import { unwrapCodeSpans } from '../text/code-spans.js';
import { splitList } from '../text/split-list.js';
import { flatten } from './entries.js';
import { formatHeading, headingIn, parseHeading, recordId, type Heading } from './heading.js';
import { textOf, type Block, type Outline } from './outline.js';
import { slots } from './slots.js';

export const textFields = ['problem', 'conclusion', 'output', 'verified', 'remaining'] as const;
export const listFields = ['keywords', 'locations'] as const;
export type TextField = (typeof textFields)[number];
export type ListField = (typeof listFields)[number];

/** What a record says. Texts are one line of inline Markdown, empty when absent; list items are plain. */
export type Content = Record<TextField, string> & Record<ListField, string[]>;

export interface HistoryRecord extends Heading, Content {
  id: string;
  /** In the standard form, however it was typed. */
  heading: string;
  line: number;
  /** The heading of the record that reversed this one. */
  supersededBy?: string;
  /** The heading of the record that finished this one's remaining work. */
  closedBy?: string;
  corrections: string[];
  knowledgeChanges: string[];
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
    corrections: [],
    knowledgeChanges: [],
    notes: [],
  };
  for (const { field, start, end } of slots(text)) {
    const isList = field === 'keywords' || field === 'locations';
    const value = flatten(text.slice(start, end), isList ? '、' : '；');
    if (!value) continue;
    if (isList) record[field] = record[field].concat(splitList(value).map(unwrapCodeSpans));
    else if (field === 'supersededBy' || field === 'closedBy')
      record[field] = formatHeading(parseHeading(value));
    else if (field === 'corrections' || field === 'knowledgeChanges' || field === 'notes')
      record[field].push(value);
    else record[field] += record[field] ? `；${value}` : value;
  }
  return record;
}

export function emptyContent(): Content {
  return {
    keywords: [],
    problem: '',
    conclusion: '',
    output: '',
    verified: '',
    locations: [],
    remaining: '',
  };
}

/** The remaining work that no later record has finished or made moot. */
export function unfinishedWork(record: HistoryRecord): string | undefined {
  return record.supersededBy || record.closedBy || saysNothing(record.remaining)
    ? undefined
    : record.remaining;
}

/** Whether a value is empty, or one of the ways people write "none". */
export function saysNothing(value: string): boolean {
  return /^[(（]?(?:暂?无|暫?無|没有|none|nothing|n\/a|[-—/]*)[)）]?[。.]?$/i.test(value);
}
