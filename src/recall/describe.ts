import { sections, sectionTitles } from '../history/format.js';
import type { KnowledgeItem } from '../history/knowledge.js';

// The lines that every face prints for the same things. `file` is the history's printed name.

export function describeAddress(
  file: string,
  { id, heading, line }: { id: string; heading: string; line: number },
): string {
  return `${file}:${line}  ${heading}  [${id}]`;
}

export function describeItem(item: KnowledgeItem): string {
  return `- ${item.text}${item.doubtful ? ' (doubtful: its sources are superseded)' : ''}  [${item.id}] :${item.line}`;
}

/** Items under their sections' titles. */
export function describeKnowledge(items: KnowledgeItem[]): string {
  return sections
    .flatMap((section) => {
      const lines = items.filter((item) => item.section === section).map(describeItem);
      return lines.length > 0 ? [`${sectionTitles[section]} (${section})`, ...lines] : [];
    })
    .join('\n');
}
