import { maskCodeSpans, splitOutsideCodeSpans } from '../text/code-spans.js';
import { countLineBreaks } from '../text/lines.js';
import { normalise } from '../text/normalise.js';
import { shortHash } from '../text/short-hash.js';
import { entries, flatten, type Entry } from './entries.js';
import { labels } from './fields.js';
import { sections, sectionTitles, type Section } from './format.js';
import { formatHeading, headingKey, headingText, parseHeading } from './heading.js';
import { withDistinctIds } from './ids.js';
import { blocksHolding, textOf, type Outline } from './outline.js';
import { recordAt, saysNothing } from './record.js';

export interface KnowledgeItem {
  id: string;
  section: Section;
  /** One line of inline Markdown, without the sources. */
  text: string;
  /** The headings of the records behind it. */
  sources: string[];
  line: number;
  /** Every source has been superseded. */
  doubtful?: true;
}

/** An item and where it stands in the knowledge section's text. */
export interface PlacedItem {
  item: KnowledgeItem;
  entry: Entry;
}

const sourceOpener = /[（(] ?来源 ?[：:] ?/g;

export function readKnowledge(history: Outline): KnowledgeItem[] {
  const items = itemsIn(history);
  const cited = items.some(({ sources }) => sources.length > 0);
  const superseded = new Set(
    (cited ? blocksHolding(history, history.records, labels.supersededBy) : [])
      .map((block) => recordAt(history, block))
      .flatMap((record) => (record.supersededBy ? headingKey(record) : [])),
  );
  return items.map((item) => withDoubt(item, (source) => superseded.has(headingKey(source))));
}

/** The item, marked as doubtful if it has sources and every one of them is superseded. */
export function withDoubt<Item extends KnowledgeItem>(
  item: Item,
  isSuperseded: (source: string, index: number) => boolean,
): Item {
  const isDoubtful = item.sources.length > 0 && item.sources.every(isSuperseded);
  return isDoubtful ? { ...item, doubtful: true } : item;
}

/** The items in a knowledge section's text. Paragraphs count too, and so does text under a heading of the user's own. */
export function placeItems(text: string, firstLine: number): PlacedItem[] {
  const placed: PlacedItem[] = [];
  let section: Section = 'overview';
  let line = firstLine;
  let counted = 0;
  for (const entry of entries(text)) {
    const content = text.slice(entry.contentStart, entry.end);
    if (entry.kind === 'heading') {
      const isSubheading = content.trimStart().startsWith('####');
      section = sectionTitled(content) ?? (isSubheading ? section : 'overview');
      continue;
    }
    line += countLineBreaks(text.slice(counted, entry.start));
    counted = entry.start;
    const { text: words, sources } = splitSources(content);
    if (!saysNothing(words))
      placed.push({ item: { id: knowledgeId(words), section, text: words, sources, line }, entry });
  }
  const distinct = withDistinctIds(
    placed.map(({ item }) => item),
    (item) => item.text,
  );
  return placed.map(({ entry }, index) => ({ entry, item: distinct[index] as KnowledgeItem }));
}

export function sectionTitled(headingLine: string): Section | undefined {
  const title = headingText(headingLine).replace(/\s/g, '');
  return sections.find((section) => title.includes(sectionTitles[section]));
}

export function knowledgeId(text: string): string {
  return shortHash(normalise(text));
}

/** Where a source's heading stands in the knowledge section's text, and where its bracket opens. */
export interface SourceRange {
  opening: number;
  start: number;
  end: number;
}

export function sourceRanges(text: string, entry: Entry): SourceRange[] {
  const masked = maskCodeSpans(text.slice(entry.start, entry.end));
  return [...masked.matchAll(sourceOpener)].map((opener) => {
    const opening = entry.start + opener.index;
    const start = opening + opener[0].length;
    return { opening, start, end: start + sourceEnd(text.slice(start, entry.end)) };
  });
}

function splitSources(content: string): { text: string; sources: string[] } {
  const [text = '', ...rest] = splitOutsideCodeSpans(content, sourceOpener);
  const sources: string[] = [];
  // Someone may have typed on, or nested a list, after a source.
  let afterwards = '';
  for (const part of rest) {
    const close = sourceEnd(part);
    sources.push(formatHeading(parseHeading(part.slice(0, close))));
    afterwards += part.slice(close + 1).replace(/^[。. ]+$/, '');
  }
  return { text: flatten(text + afterwards), sources };
}

/** The bracket that closes a source: the first that pairs with none in the topic, or else the line's last. */
function sourceEnd(afterOpener: string): number {
  const masked = maskCodeSpans(afterOpener);
  const ownLine = (masked.split('\n')[0] ?? '').trimEnd();
  let depth = 0;
  for (const { 0: bracket, index } of masked.matchAll(/[（()）]/g)) {
    depth += '（('.includes(bracket) ? 1 : -1;
    if (depth < 0 && (bracket === '）' || !ownLine.endsWith('）'))) return index;
  }
  return /[）)]$/.test(ownLine) ? ownLine.length - 1 : ownLine.length;
}

/** The items as they are written, none marked as doubtful. */
export function itemsIn(history: Outline): KnowledgeItem[] {
  return history.knowledge.flatMap((block) =>
    placeItems(textOf(history, block), block.line).map(({ item }) => item),
  );
}
