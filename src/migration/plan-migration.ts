import { isOldStructure, withBothSections } from '../history/complete.js';
import { lineEnd } from '../history/fences.js';
import { titleOpening } from '../history/format.js';
import { outline, type Outline } from '../history/outline.js';
import type { Destination } from '../store/new-history.js';
import type { Changes } from '../store/transaction/changes.js';
import { listedByGit } from '../store/repository.js';
import { Refusal } from '../errors.js';
import type { Progress } from '../progress.js';
import { newHistory } from '../store/edit-history.js';
import { isIgnored } from '../store/git.js';
import { historyFile, type HistoryFile, type Project } from '../store/project.js';
import { lineEndingOf, type LineEnding } from '../text/lines.js';
import { assertKnownFormat } from '../sharing/merge/merge-files.js';
import { assertIsLog } from './assert-is-log.js';
import { decode, isUtf8Text } from './decode.js';
import { importLog, titleLineOf, type Imported } from './import-log.js';
import { takeLooseEntries } from './loose-entries.js';
import { findSources, pointer, withoutPointer, type Source } from './sources.js';

interface MigrationOptions {
  files?: string[];
  /** By default, the project's own file. */
  destination?: Destination;
  encoding?: string;
  /** The history is about to be hidden from git, and no file that git sees may change. */
  isOffLimits?: (name: string) => boolean;
  progress?: Progress;
}

export interface Migrated extends Omit<Imported, 'history'> {
  file: string;
  fate: Source['fate'] | 'in-place';
}

export interface Migration {
  sources: Migrated[];
  /** What was left, and why. */
  warnings: string[];
}

/** Adds the migration to `changes`, the history first: no old file is touched until its text is safely there. */
export async function planMigration(
  project: Project,
  changes: Changes,
  options: MigrationOptions,
): Promise<Migration> {
  const { files = [], encoding, isOffLimits, progress } = options;
  const { root } = project;
  const destination = options.destination ?? {
    file: historyFile(project),
    isPrivate: await isIgnored(root, historyFile(project).fromHome),
  };
  const { file } = destination;
  const target = changes.admit(file.path);
  const found = findSources(project, files);
  const isPrivate = Boolean(isOffLimits) || destination.isPrivate;
  const migration: Migration = { sources: [], warnings: [] };
  const own = readOwn(project, file, changes.bytes(target), encoding);
  let { history } = own;

  const take = async (name: string, text: string, fate: Migrated['fate']): Promise<void> => {
    const { history: joined, ...counts } = await importLog(history, text, name, progress);
    if (fate !== 'kept' || !joined.bytes.equals(history.bytes))
      migration.sources.push({ file: name, fate, ...counts });
    history = joined;
  };
  if (own.unformatted !== undefined) await take(file.name, own.unformatted, 'in-place');

  const retiring: Source[] = [];
  for (const source of found) {
    const { name, bytes, isNamed } = source;
    if (!isNamed && !isPrivate && (await isIgnored(root, name))) {
      migration.warnings.push(
        `${name} is left out: git ignores it, and would commit its text in ${file.name}. To move it all the same, run \`rrr migrate ${name}\`.`,
      );
      continue;
    }
    // A pointer to a private file would leave teammates with nothing.
    const isShared =
      !isNamed && isPrivate && (isOffLimits ?? (await listedByGit(root, '--', name)))(name);
    if (isShared)
      migration.warnings.push(
        `${name} stays, because git sees it and ${file.name} is private. To retire it all the same, run \`rrr migrate ${name}\`.`,
      );
    const text = withoutPointer(decode(bytes, name, encoding));
    if (source.fate === 'kept') assertIsLog(text, name);
    if (history === own.history && own.isNew) history = titledAs(history, text);
    await take(name, text, isShared ? 'kept' : source.fate);
    if (!isShared && source.fate !== 'kept') retiring.push(source);
  }

  if (migration.sources.length === 0) return migration;
  changes.set(target, history.bytes);
  changes.backUp(target, file.fromHome);
  for (const { name, path, place, bytes, fate } of retiring) {
    const old = changes.admit(fate === 'pointer' ? path : place);
    if (!changes.bytes(old)?.equals(bytes))
      throw new Refusal(`Another program changed ${name} meanwhile. Try again.`);
    changes.backUp(old);
    changes.set(old, fate === 'pointer' ? pointer : undefined);
  }
  return migration;
}

/** The history that the logs are joined to, and whatever its own file holds that is not in the format. */
function readOwn(
  project: Project,
  { name }: HistoryFile,
  bytes: Buffer = Buffer.alloc(0),
  encoding: string | undefined,
): { history: Outline; unformatted?: string; isNew?: boolean } {
  const fresh = newHistory(project.root);
  const text = decode(bytes, name, encoding);
  if (!text.trim() || bytes.equals(fresh.bytes))
    return { history: fresh, isNew: true, unformatted: isUtf8Text(bytes) ? undefined : '' };

  const isReadable = isUtf8Text(bytes) && (bytes.includes('\n') || !bytes.includes('\r'));
  const eol = lineEndingOf(bytes.toString('latin1').replaceAll('\0', ''));
  const stored = isReadable ? outline(bytes) : withEndings(text, eol);
  assertKnownFormat(stored, name);
  if (stored.conflictLine) {
    const remedy = isReadable ? 'Mend them' : 'Save it as UTF-8, and mend them';
    throw new Refusal(
      `${name}:${stored.conflictLine} has git conflict markers. ${remedy} with \`rrr resolve\`.`,
    );
  }
  if (isOldStructure(stored))
    return { history: withEndings(titledAs(fresh, text).bytes.toString(), eol), unformatted: text };
  const { rest, loose } = takeLooseEntries(stored);
  return { history: withBothSections(rest), unformatted: loose || !isReadable ? loose : undefined };
}

/** A new history keeps the name that the old one gave the project. */
function titledAs(fresh: Outline, old: string): Outline {
  const title = old.slice(0, lineEnd(old, 0)).trimEnd();
  if (!title.startsWith(titleOpening)) return fresh;
  return outline(Buffer.from(fresh.bytes.toString().replace(titleLineOf(fresh), () => title)));
}

function withEndings(text: string, eol: LineEnding): Outline {
  return outline(Buffer.from(text.replaceAll('\n', eol)));
}
