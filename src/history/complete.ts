import { blankLineAfter } from '../text/lines.js';
import { emptyKnowledge, titles } from './format.js';
import { outline, type Outline } from './outline.js';

const byteOrderMark = /^\xef\xbb\xbf/;
/** A dated heading, or a line that is neither a heading nor a quotation. */
const logContent = /^(?:#+ *\d{4}\D|[^#>\s])/m;
const datedRecord = /^### *\d{4}\D/m;

/** Whether the file is a log of some other shape: it has content, but no records section to put it in. */
export function isOldStructure({ recordsIntro, knowledge, view }: Outline): boolean {
  if (recordsIntro) return false;
  const [section] = knowledge;
  const outside = section ? view.slice(0, section.start) + view.slice(section.end) : view;
  return logContent.test(outside.replace(byteOrderMark, '')) || datedRecord.test(view);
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
  const before = blankLineAfter(view.slice(0, at), eol);
  const after = at < bytes.length ? eol : '';
  const text = before + section.replaceAll('\n', eol) + eol + after;
  return outline(Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at)]));
}
