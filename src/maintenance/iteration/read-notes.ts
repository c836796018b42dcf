import { entries, flatten } from '../../history/entries.js';
import { headingText } from '../../history/heading.js';
import { countLineBreaks } from '../../text/lines.js';
import { labels, statuses, statusWords, type Candidate } from './candidate.js';

export type NoteField = keyof typeof labels;

/** A candidate, and where its parts stand in the notes. */
export interface PlacedCandidate {
  candidate: Candidate;
  values: Partial<Record<NoteField, { start: number; end: number; text: string }>>;
  /** Past its last line's text. */
  end: number;
}

const labelled = /^(?:\*\*)?([\u4e00-\u9fff]{2,4})(?:\*\*)?[^\S\n]*[:：](?:\*\*)?[^\S\n]*/;
const fieldOf = (line: string): NoteField | undefined =>
  (Object.keys(labels) as NoteField[]).find((field) => labels[field] === labelled.exec(line)?.[1]);

/** People edit the notes too, so they are read as leniently as a record. */
export function readNotes(notes: string): PlacedCandidate[] {
  const found: PlacedCandidate[] = [];
  let open: PlacedCandidate | undefined;
  for (const { kind, start, contentStart, end } of entries(notes, (line) =>
    Boolean(fieldOf(line)),
  )) {
    const content = notes.slice(contentStart, end);
    if (kind === 'heading') {
      const name = /^候选 ?[:：] ?(.+)/.exec(headingText(content))?.[1];
      const line = 1 + countLineBreaks(notes.slice(0, start));
      open = name
        ? { candidate: { name, occurrences: 1, status: 'candidate', line }, values: {}, end }
        : undefined;
      if (open) found.push(open);
      continue;
    }
    if (!open) continue;
    open.end = end;
    const field = fieldOf(content);
    if (!field) continue;
    const at = contentStart + (labelled.exec(content)?.[0].length ?? 0);
    const text = flatten(notes.slice(at, end));
    open.values[field] = { start: at, end, text };
    if (field === 'occurrences')
      open.candidate.occurrences = Number(/\d+/.exec(text.normalize('NFKC'))?.[0] ?? 1);
    if (field === 'status')
      open.candidate.status =
        statuses.find((status) => text.includes(statusWords[status])) ?? 'candidate';
  }
  return found;
}
