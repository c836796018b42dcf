import { blankLineAfter } from '../text/lines.js';
import { emptyKnowledge, titles } from './format.js';
import { outline, type Outline } from './outline.js';

/** Whether the file is a log of some other shape: it has content, but no records section to put it in. */
export function isOldStructure({ recordsIntro, knowledge, view }: Outline): boolean {
  if (recordsIntro) return false;
  const outside = view.slice(0, knowledge[0]?.start) + view.slice(knowledge[0]?.end ?? view.length);
  return (
    /^(?:#+ *\d{4}\D|[^#>\s])/m.test(outside.replace(/^\xef\xbb\xbf/, '')) ||
    /^### *\d{4}\D/m.test(view)
  );
}

/** The history with its knowledge and records sections put back, if someone removed them. */
export function withBothSections(history: Outline): Outline {
  if (!history.recordsIntro) {
    const at = history.knowledge.at(-1)?.end ?? history.bytes.length;
    history = insertSection(history, at, `## ${titles.records}`);
  }
  return history.knowledge.length > 0
    ? history
    : insertSection(history, history.recordsIntro?.start ?? 0, emptyKnowledge());
}

function insertSection({ bytes, view, eol }: Outline, at: number, section: string): Outline {
  const text =
    blankLineAfter(view.slice(0, at), eol) +
    section.replaceAll('\n', eol) +
    eol +
    (at < bytes.length ? eol : '');
  return outline(Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]));
}
