import type { KnowledgeItem } from '../history/knowledge.js';
import { describeAddress, itemText } from '../recall/describe.js';
import type { Summary } from '../recall/summary.js';
import { cut } from '../text/cut.js';

// One line for an entry.

const summaryLength = 140;
const itemLength = 400;

export function recordInBrief(file: string, record: Summary): string {
  const address = describeAddress(file, { ...record, heading: cut(record.heading, summaryLength) });
  if (record.successors)
    return `${address}  Superseded by: ${cut(record.successors.join('; '), 2 * summaryLength)}`;
  return `${address}  ${cut(record.summary, summaryLength)}`;
}

export function itemInBrief(file: string, item: KnowledgeItem): string {
  const text = cut(item.text, itemLength);
  return `${file}:${item.line}  Knowledge (${item.section})  [${item.id}]  ${itemText({ ...item, text })}`;
}
