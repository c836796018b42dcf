import { sections, sectionTitles } from '../history/format.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import type { Hit } from './search.js';
import type { Summary } from './summary.js';

// The lines that every face prints for the same things. `file` is the history's printed name.

export function describeAddress(
  file: string,
  { id, heading, line, branch }: { id: string; heading: string; line: number; branch?: string },
): string {
  const place = branch ? `(on branch ${branch})` : `${file}:${line}`;
  return `${place}  ${heading}  [${id}]`;
}

export function describeItem(item: KnowledgeItem): string {
  return `${describeBareItem(item)}  [${item.id}] :${item.line}`;
}

export function describeBareItem(item: KnowledgeItem): string {
  return `- ${itemText(item)}`;
}

export function itemText({ text, doubtful }: KnowledgeItem): string {
  return doubtful ? `${text} (doubtful: its sources are superseded)` : text;
}

/** Items under their sections' titles. */
export function describeKnowledge(items: KnowledgeItem[], describe = describeItem): string {
  return sections
    .flatMap((section) => {
      const lines = items.filter((item) => item.section === section).map(describe);
      return lines.length > 0 ? [`${sectionTitles[section]} (${section})`, ...lines] : [];
    })
    .join('\n');
}

/** A hit, or a record of the briefing, under its address. */
export function describeRecord(file: string, record: Summary & Partial<Hit>): string {
  const { summary, passage, remaining, successors = [], missing } = record;
  const lines = [
    ...successors.map((successor) => `Superseded by: ${successor}`),
    summary,
    passage && `Match: ${passage}`,
    remaining && `Unfinished: ${remaining}`,
    missing && `No longer there: ${missing.join(', ')}`,
  ];
  const address = record.other
    ? `${file}:${record.line}  ${record.heading}`
    : describeAddress(file, record);
  return [address, ...lines.filter(Boolean)].join('\n  ');
}

export const partialNotice =
  'Only the newer records were searched: the index is not ready. `search` completes it.';
