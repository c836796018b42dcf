import { blankLineAfter, lineEndingOf, removeLines, replaceRange } from '../text/lines.js';
import { entries, type Entry } from './entries.js';
import { sections, sectionTitles, type Section } from './format.js';
import { inert } from './inert.js';
import { sectionTitled } from './knowledge.js';
import { canContinueAt } from './parse-markdown.js';

// Each edit takes the knowledge section's text and returns it with only the bytes changed that must change.

/** An item's text and its sources, as they stand after the bullet. */
export function writeItem(text: string, sources: string[]): string {
  return inert(text, 'knowledge') + sources.map(citation).join('');
}

/** Adds an item at the end of its section, restoring the section's heading if someone removed it. */
export function addItem(text: string, section: Section, markdown: string): string {
  const eol = lineEndingOf(text);
  const all = entries(text);
  const titleOf = (entry: Entry): string =>
    entry.kind === 'heading' ? text.slice(entry.start, entry.end) : '';
  const first = all.findIndex((entry) => sectionTitled(titleOf(entry)) === section);
  if (first < 0) {
    const later = sections.slice(sections.indexOf(section));
    const at =
      all.find((entry) => later.some((key) => key === sectionTitled(titleOf(entry))))?.start ??
      text.length;
    const heading = `${blankLineAfter(text.slice(0, at), eol)}### ${sectionTitles[section]}${eol}${eol}`;
    return replaceRange(text, at, at, `${heading}- ${markdown}${eol}${eol}`);
  }

  const next = all.findIndex((entry, index) => index > first && entry.kind === 'heading');
  return addItemAfter(text, all.at(next < 0 ? -1 : next - 1) as Entry, markdown);
}

/** Continues a list in its own style, or starts one after any other entry. */
export function addItemAfter(text: string, last: Entry, markdown: string): string {
  const eol = lineEndingOf(text);
  const bullet =
    last.kind === 'item' ? /^ *[-*+](?= )/.exec(text.slice(last.start, last.end))?.[0] : undefined;
  const at = last.end + (/^[ \t]*/.exec(text.slice(last.end))?.[0].length ?? 0);
  return replaceRange(text, at, at, `${bullet ? eol : eol + eol}${bullet ?? '-'} ${markdown}`);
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
