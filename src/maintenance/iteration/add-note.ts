import { inert } from '../../history/inert.js';
import { canContinueAt } from '../../history/parse-markdown.js';
import { Refusal } from '../../errors.js';
import { blankLineAfter, lineEndingOf, replaceRange } from '../../text/lines.js';
import { holdsWhole, statementKey } from '../../text/statements.js';
import { labels, statusWords, textFields, type Note } from './candidate.js';
import { readNotes, type NoteField, type PlacedCandidate } from './read-notes.js';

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
  const { name } = note;
  let edited = known ? notes : withBlankCandidate(notes, name);
  const written = (field: NoteField): string => placed(edited, name).values[field]?.text ?? '';

  for (const field of textFields) {
    const given = note[field];
    if (given && !holds(written(field), given)) edited = append(edited, name, field, inert(given));
  }
  for (const heading of note.related ?? []) {
    if (heading && !holds(written('related'), heading))
      edited = append(edited, name, 'related', inert(heading));
  }
  const hasRecurred = !note.status || Boolean(note.symptom);
  if (hasRecurred) {
    const times = known ? known.occurrences + 1 : 1;
    edited = set(edited, name, 'occurrences', withCount(written('occurrences'), times));
  }
  // A flaw that returns after its mend is open again.
  const status = note.status ?? (known?.status === 'confirmed' ? 'confirmed' : 'candidate');
  if (!written('status') || status !== known?.status)
    edited = set(edited, name, 'status', statusWords[status]);

  if (!known) return { notes: edited, status: 'added' };
  return { notes: edited, status: hasRecurred ? 'repeated' : 'updated' };
}

function withBlankCandidate(notes: string, name: string): string {
  const eol = lineEndingOf(notes);
  const blanks = Object.values(labels).map((label) => `- ${label}：`);
  const lines = [`## 候选：${inert(name, 'topic')}`, '', ...blanks, ''];
  return notes + blankLineAfter(notes, eol) + lines.join(eol);
}

function holds(written: string, given: string): boolean {
  return !given || holdsWhole(written, given);
}

/** Keeps what someone typed around the number, as in `2 次（都在周一）`. */
function withCount(written: string, times: number): string {
  const number = /[\d０-９]+/;
  return number.test(written)
    ? written.replace(number, String(times))
    : `${times} ${written}`.trim();
}

function append(notes: string, name: string, field: NoteField, markdown: string): string {
  const value = placed(notes, name).values[field];
  if (!value?.text) return set(notes, name, field, markdown);
  if (!canContinueAt(notes, value.end)) return addLine(notes, name, field, markdown);
  return replaceRange(notes, value.end, value.end, `；${markdown}`);
}

function set(notes: string, name: string, field: NoteField, markdown: string): string {
  const value = placed(notes, name).values[field];
  if (!value) return addLine(notes, name, field, markdown);
  return replaceRange(notes, value.start, value.end, markdown);
}

function addLine(notes: string, name: string, field: NoteField, markdown: string): string {
  const { end } = placed(notes, name);
  return replaceRange(notes, end, end, `${lineEndingOf(notes)}- ${labels[field]}：${markdown}`);
}

function placed(notes: string, name: string): PlacedCandidate {
  const found = findCandidate(notes, name);
  if (!found) throw new Error('The candidate that was just noted cannot be read back.');
  return found;
}

export function findCandidate(notes: string, name: string): PlacedCandidate | undefined {
  const key = (text: string): string => statementKey(text).replaceAll('`', '');
  return readNotes(notes).find(({ candidate }) => key(candidate.name) === key(name));
}
