import { inert } from '../../history/inert.js';
import { canContinueAt } from '../../history/parse-markdown.js';
import { Refusal } from '../../errors.js';
import { blankLineAfter, lineEndingOf, replaceRange } from '../../text/lines.js';
import { normalise } from '../../text/normalise.js';
import { newStatements, statementKey } from '../../text/statements.js';
import { labels, statusWords, textFields, type Note } from './candidate.js';
import { readNotes, type NoteField, type Placed } from './read-notes.js';

export type Noted = 'added' | 'repeated' | 'updated';

/** The notes with a new candidate at their end, or with a known one counted again and given what it lacks. */
export function addNote(
  notes: string,
  note: Note & { name: string },
): { notes: string; status: Noted } {
  const known = findCandidate(notes, note.name)?.candidate;
  if (!known && !note.symptom)
    throw new Refusal(
      'No flaw of that name is noted yet, so say what happened with `symptom`. `rrr iterate` lists the names.',
    );
  const eol = lineEndingOf(notes);
  if (!known) {
    const blanks = Object.values(labels).map((label) => `- ${label}：`);
    notes +=
      blankLineAfter(notes, eol) +
      [`## 候选：${inert(note.name, 'topic')}`, '', ...blanks, ''].join(eol);
  }
  const change = (field: NoteField, value: (old: string) => string, adds = false): void => {
    const { values, end } = findCandidate(notes, note.name) as Placed;
    const old = values[field];
    const text = value(old?.text ?? '');
    if (!text) return;
    if (old && !(adds && old.text)) notes = replaceRange(notes, old.start, old.end, text);
    else if (old && canContinueAt(notes, old.end))
      notes = replaceRange(notes, old.end, old.end, `；${text}`);
    else notes = replaceRange(notes, end, end, `${eol}- ${labels[field]}：${text}`);
  };

  for (const field of textFields)
    change(
      field,
      (old) => inert(old ? newStatements(note[field] ?? '', old).join('；') : (note[field] ?? '')),
      true,
    );
  for (const heading of note.related ?? [])
    change(
      'related',
      (old) => (normalise(old).includes(normalise(heading)) ? '' : inert(heading)),
      true,
    );
  const hasRecurred = !note.status || Boolean(note.symptom);
  const times = String((known?.occurrences ?? 0) + 1);
  if (hasRecurred)
    change('occurrences', (old) =>
      /[\d０-９]/.test(old) ? old.replace(/[\d０-９]+/, times) : `${times} ${old}`.trim(),
    );
  // A flaw that returns after its mend is open again.
  const status = note.status ?? (known?.status === 'confirmed' ? 'confirmed' : 'candidate');
  change('status', (old) => (old && status === known?.status ? '' : statusWords[status]));
  return { notes, status: !known ? 'added' : hasRecurred ? 'repeated' : 'updated' };
}

export function findCandidate(notes: string, name: string): Placed | undefined {
  const key = (text: string): string => statementKey(text).replaceAll('`', '');
  return readNotes(notes).find(({ candidate }) => key(candidate.name) === key(name));
}
