import { addItemAfter } from '../history/edit-knowledge.js';
import { entries, type Entry } from '../history/entries.js';
import { blankLineAfter, lineEndingOf } from '../text/lines.js';
import { statementKey } from '../text/statements.js';

/** A file's text with an item at the end of its `## Notes`, unless the item is there. No other byte changes. */
export function withNote(text: string, item: string): string {
  const eol = lineEndingOf(text);
  const all = entries(text);
  const source = all.map(({ contentStart, end }) => text.slice(contentStart, end));
  const title = all.findIndex(
    ({ kind }, index) => kind === 'heading' && /^\s*##\s+notes[\s#]*$/i.test(source[index] ?? ''),
  );
  if (title < 0) return `${text}${blankLineAfter(text, eol)}## Notes${eol}${eol}- ${item}${eol}`;

  // A comment may open a block that some tool manages, and rewrites.
  const gapBefore = (index: number): string => text.slice(all[index - 1]?.end, all[index]?.start);
  const next = all.findIndex(
    ({ kind }, index) => index > title && (kind === 'heading' || gapBefore(index).includes('<!--')),
  );
  const end = next < 0 ? all.length : next;
  if (source.slice(title + 1, end).some((old) => statementKey(old) === statementKey(item)))
    return text;
  return addItemAfter(text, all[end - 1] as Entry, item);
}
