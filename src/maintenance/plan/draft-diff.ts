import { structuredPatch } from 'diff';
import type { Draft } from '../../history/draft.js';
import { textOf } from '../../history/outline.js';
import { countLineBreaks } from '../../text/lines.js';

/** A draft's changes as a unified diff, for reading. Going block by block keeps it quick however much has moved. */
export function draftDiff(draft: Draft, file: string, hide: (text: string) => string): string {
  const shown = (text: string): string => hide(text).replaceAll('\r\n', '\n');
  const lines = [`--- ${file}`, `+++ ${file}`];
  let shift = 0;
  for (const block of draft.touched.sort((a, b) => a.start - b.start)) {
    const [before, after] = [textOf(draft.history, block), draft.text(block)];
    for (const hunk of structuredPatch('', '', shown(before), shown(after), '', '', { context: 2 })
      .hunks) {
      const from = `${block.line + hunk.oldStart - 1},${hunk.oldLines}`;
      lines.push(
        `@@ -${from} +${block.line + shift + hunk.newStart - 1},${hunk.newLines} @@`,
        hunk.lines.join('\n'),
      );
    }
    shift += countLineBreaks(after) - countLineBreaks(before);
  }
  return lines.join('\n');
}
