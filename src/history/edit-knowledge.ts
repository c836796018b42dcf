import { blankLineAfter, lineEndingOf, removeLines, replaceRange } from '../text/lines.js';
import type { Draft } from './draft.js';
import { bulletOf, entries, type Entry } from './entries.js';
import { sections, sectionTitles, type Section } from './format.js';
import { inert } from './inert.js';
import { sectionTitled, sourceRanges, placeItems, type PlacedItem } from './knowledge.js';
import { canContinueAt } from './parse-markdown.js';

// Each edit takes the knowledge section's text and returns it with only the bytes changed that must change.

/** An item's text and its sources, as they stand after the bullet. */
export function writeItem(text: string, sources: string[]): string {
  return inert(text, 'knowledge') + sources.map(citation).join('');
}

/** Adds an item at the end of its section, restoring the section's heading if someone removed it. */
export function addItem(text: string, section: Section, markdown: string): string {
  const all = entries(text);
  const sectionOf = ({ kind, start, end }: Entry): Section | undefined =>
    kind === 'heading' ? sectionTitled(text.slice(start, end)) : undefined;

  let last: Entry | undefined;
  for (const entry of all) {
    if (last && entry.kind === 'heading') break;
    if (last ?? sectionOf(entry) === section) last = entry;
  }
  if (last) return addItemAfter(text, last, markdown);

  const later: (Section | undefined)[] = sections.slice(sections.indexOf(section));
  const at = all.find((entry) => later.includes(sectionOf(entry)))?.start ?? text.length;
  const eol = lineEndingOf(text);
  const lines = [`### ${sectionTitles[section]}`, '', `- ${markdown}`, '', ''];
  return replaceRange(text, at, at, blankLineAfter(text.slice(0, at), eol) + lines.join(eol));
}

/** Puts an item at a place among those of its section, or else at the section's end. */
export function insertItem(
  text: string,
  section: Section,
  place: number,
  markdown: string,
): string {
  const next = placeItems(text, 1).filter(({ item }) => item.section === section)[place]?.entry;
  const bullet = next && bulletOf(text, next);
  if (!next || !bullet) return addItem(text, section, markdown);
  return replaceRange(text, next.start, next.start, `${bullet} ${markdown}${lineEndingOf(text)}`);
}

/** Continues a list in its own style, or starts one after any other entry. */
export function addItemAfter(text: string, last: Entry, markdown: string): string {
  const eol = lineEndingOf(text);
  const bullet = bulletOf(text, last);
  const opening = bullet ? eol + bullet : `${eol}${eol}-`;
  const at = last.end + text.slice(last.end).search(/[^ \t]|$/);
  return replaceRange(text, at, at, `${opening} ${markdown}`);
}

export function replaceItem(text: string, entry: Entry, markdown: string): string {
  return replaceRange(text, entry.contentStart, entry.end, markdown);
}

/** Adds sources, or returns nothing where the item's own markup would swallow them. */
export function addSources(text: string, entry: Entry, headings: string[]): string | undefined {
  const safe = canContinueAt(text.slice(entry.start, entry.end), entry.end - entry.start);
  return safe
    ? replaceRange(text, entry.end, entry.end, headings.map(citation).join(''))
    : undefined;
}

/** Takes some sources off an item. */
export function removeSources(
  text: string,
  entry: Entry,
  isGone: (heading: string) => boolean,
): string {
  for (const { opening, start, end } of sourceRanges(text, entry).reverse()) {
    const closed = Math.min(end + 1, entry.end);
    if (isGone(text.slice(start, end))) text = replaceRange(text, opening, closed, '');
  }
  return text;
}

export function removeItem(text: string, entry: Entry): string {
  const rest = removeLines(text, entry.start, entry.end);
  // A section's only item leaves two blank lines behind.
  const blank = /^\r?\n/.exec(rest.slice(entry.start))?.[0];
  const doubled = blank && rest.slice(0, entry.start).endsWith(`\n${blank}`);
  return doubled ? replaceRange(rest, entry.start, entry.start + blank.length, '') : rest;
}

/** One source, as it follows an item's text. */
export function citation(heading: string): string {
  return `（来源：${heading}）`;
}

/** Edits every item of a draft. `edit` gets the section's text, and returns it with that one item changed. */
export function editItems(draft: Draft, edit: (text: string, placed: PlacedItem) => string): void {
  for (const block of draft.history.knowledge) {
    // From the bottom up, so that the offsets above still hold.
    draft.edit(block, (text) =>
      placeItems(text, block.line).reduceRight((edited, placed) => edit(edited, placed), text),
    );
  }
}
