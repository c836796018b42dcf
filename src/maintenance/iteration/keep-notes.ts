import { isUtf8 } from 'node:buffer';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkFields } from '../../archive/check-fields.js';
import { cleanText } from '../../archive/clean-text.js';
import { matchRecords } from '../../history/find.js';
import { formatHeading } from '../../history/heading.js';
import { headingOf } from '../../history/outline.js';
import { scan } from '../../history/scan.js';
import { readUserManifest } from '../../hosts/installation/user-manifest.js';
import { skillFolder, skillName } from '../../hosts/layout.js';
import { Refusal } from '../../errors.js';
import { peekManifest } from '../../store/install-manifest.js';
import { assertNotHome, historyFile, type HistoryFile, type Project } from '../../store/project.js';
import { readBytes, readHistory } from '../../store/read-history.js';
import { projectFile, realPath } from '../../store/real-path.js';
import { rewriteFile, type Rewrite } from '../../store/rewrite-file.js';
import { userStateFolder } from '../../store/user-folders.js';
import { addNote, findCandidate, type Noted } from './add-note.js';
import { textFields, type Candidate, type Note } from './candidate.js';
import { readNotes } from './read-notes.js';

export interface Iterated {
  file: string;
  status: Noted | 'listed';
  /** The one that was noted, as it now stands. */
  candidate?: Candidate;
  candidates: Candidate[];
}

const notesName = `${skillFolder}/references/iteration-notes.md`;

/** Adds a note to the skill's iteration notes, which it creates on demand. An empty note only lists them. */
export async function keepNotes(
  project: Project,
  given: Note,
  dryRun: boolean | undefined,
): Promise<Iterated> {
  const file = notesFile(project);
  if (basename(file.path) !== basename(notesName))
    throw new Refusal(
      `${notesName} is a link to a file of another name. Replace the link with a real file.`,
    );
  const listing = (notes: string): Iterated => ({
    file: file.name,
    status: 'listed',
    candidates: readNotes(notes).map(({ candidate }) => candidate),
  });
  if (Object.keys(given).length === 0) return listing(read(file));

  assertNotHome(project);
  const note = await prepare(project, given);
  const compose = (): Rewrite<Iterated> => {
    const old = read(file);
    const { notes, status } = addNote(old.trim() ? old : `# ${skillName} 迭代记录\n`, note);
    const result = {
      ...listing(notes),
      status,
      candidate: findCandidate(notes, note.name)?.candidate,
    };
    return { result, chunks: notes === old ? undefined : [Buffer.from(notes)] };
  };
  return dryRun ? compose().result : rewriteFile(file.path, compose);
}

async function prepare(project: Project, given: Note): Promise<Note & { name: string }> {
  const clean = cleanText(project.root);
  const name = clean(given.name);
  if (!name) throw new Refusal('A note needs a `name`: a few words for the flaw.');
  const texts = textFields.map((field): [string, string | undefined] => [
    field,
    clean(given[field]),
  ]);
  const history = given.related && readHistory(historyFile(project));
  // An id changes with its record's heading and means nothing to a reader.
  const related = given.related?.map((reference) => {
    const [match, second] = history ? matchRecords(history, reference) : [];
    return history && match && !second
      ? formatHeading(headingOf(history, match))
      : clean(reference);
  });
  await checkFields([
    ['name', name],
    ...texts,
    ...(related ?? []).map((text): [string, string] => ['related', text]),
  ]);
  return { ...Object.fromEntries(texts), name, related, status: given.status };
}

function read(file: Pick<HistoryFile, 'name' | 'path'>): string {
  const bytes = readBytes(file) ?? Buffer.alloc(0);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new Refusal(`${file.name} is not UTF-8 text. Save it as UTF-8.`);
  if (bytes.includes('\r') && !bytes.includes('\n'))
    throw new Refusal(`${file.name} ends its lines with a bare CR. Save it with LF or CRLF.`);
  const { conflictLine } = scan(bytes.toString('latin1'));
  if (conflictLine)
    throw new Refusal(
      `${file.name}:${conflictLine} has git conflict markers. Mend them in an editor.`,
    );
  return bytes.toString();
}

/** Under `install` alone the skill is the user's, and so are the notes on it. */
function notesFile({ root }: Project): { name: string; path: string } {
  const isUsers =
    !peekManifest(root) && !existsSync(join(root, notesName)) && readUserManifest() !== undefined;
  const path = isUsers
    ? realPath(join(userStateFolder(), basename(notesName)))
    : projectFile(root, notesName);
  return { name: isUsers ? path : notesName, path };
}
