import { headingIn, headingKey, stampOf, newerFirst } from './heading.js';
import { placeItems, type KnowledgeItem } from './knowledge.js';
import { outline, textOf, type Block, type Outline } from './outline.js';
import { sections, sectionTitles, titles, type Section } from './format.js';

/** Some of what a history holds, each piece as its own text with LF line ends. */
export interface Contents {
  records: string[];
  items: WrittenItem[];
  /** The blocks that are neither, such as migrated text that is no record. */
  others: string[];
}

export interface WrittenItem {
  section: Section;
  /** With its sources, as it stands after the bullet. */
  markdown: string;
  /** Its place among the items of its section. */
  place: number;
}

export function emptyContents(): Contents {
  return { records: [], items: [], others: [] };
}

export function blockText(history: Outline, block: Block): string {
  return tidy(textOf(history, block));
}

function tidy(text: string): string {
  return text.replaceAll('\r\n', '\n').trim();
}

export function keyOfRecord(text: string): string {
  return headingKey(headingIn(text));
}

export function writtenItems(knowledge: string[]): WrittenItem[] {
  const counts = new Map<Section, number>();
  return knowledge.flatMap((text) =>
    placeItems(text, 1).map(({ item: { section }, entry }) => {
      const place = counts.get(section) ?? 0;
      counts.set(section, place + 1);
      return { section, markdown: tidy(text.slice(entry.contentStart, entry.end)), place };
    }),
  );
}

export function readItem({ section, markdown }: WrittenItem): KnowledgeItem {
  const [placed] = placeItems(`- ${markdown}`, 1);
  return { id: '', text: '', sources: [], line: 0, ...placed?.item, section };
}

export function contentsOf(history: Outline): Contents {
  return {
    records: history.records.map((block) => blockText(history, block)),
    items: writtenItems(history.knowledge.map((block) => textOf(history, block))),
    others: history.others.map((block) => blockText(history, block)),
  };
}

/** What `contents` holds and `other` does not. */
export function contentsNotIn(contents: Contents, other: Contents): Contents {
  const nameOf = ({ section, markdown }: WrittenItem): string => `${section} ${markdown}`;
  const known = new Set([...other.records, ...other.items.map(nameOf), ...other.others]);
  return {
    records: contents.records.filter((text) => !known.has(text)),
    items: contents.items.filter((item) => !known.has(nameOf(item))),
    others: contents.others.filter((text) => !known.has(text)),
  };
}

export function isEmpty({ records, items, others }: Contents): boolean {
  return records.length + items.length + others.length === 0;
}

/** Contents as a history without a title, ready to be joined to one. */
export function asHistory({ records, items, others }: Contents): Outline {
  const stamped = records.map((text) => ({ text, stamp: stampOf(headingIn(text)) }));
  const newestFirst = stamped.sort((a, b) => newerFirst(a.stamp, b.stamp));
  const knowledge = sections.flatMap((section) => [
    `### ${sectionTitles[section]}`,
    items
      .filter((item) => item.section === section)
      .map(({ markdown }) => `- ${markdown}`)
      .join('\n'),
  ]);
  const needsSection = others[0]?.startsWith('###');
  const parts = [
    `## ${titles.knowledge}`,
    ...knowledge,
    `## ${titles.records}`,
    ...newestFirst.map(({ text }) => text),
    needsSection && `## ${titles.other}`,
    ...others,
  ];
  return outline(Buffer.from(`${parts.filter(Boolean).join('\n\n')}\n`));
}
