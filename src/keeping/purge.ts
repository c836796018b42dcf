import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '../errors.js';
import { asHistory, contentsOf, type Contents } from '../history/contents.js';
import { Draft } from '../history/draft.js';
import { erase, type Doomed } from '../history/erase.js';
import { secretMask } from '../history/format.js';
import type { KnowledgeItem } from '../history/knowledge.js';
import { outline } from '../history/outline.js';
import type { HistoryRecord } from '../history/record.js';
import { unsaved } from '../recall/cache/cache-files.js';
import { rootsInWorktrees } from '../store/clone.js';
import { journalFolder, readJournal } from '../store/journal/files.js';
import { wordsOf } from '../store/journal/written.js';
import { privateHomeOf } from '../store/private-home.js';
import type { Project } from '../store/project.js';
import { writePrivateFile, writeState } from '../store/state-file.js';
import { backupFolder, cacheFolder } from '../store/user-folders.js';
import { tellingTexts } from './still-held.js';

/** Refuses before anything is deleted, if one of this program's own copies could not be cleaned. */
export function assertReachable(project: Project): void {
  const folders = [
    journalFolder(project.root),
    ...rootsOf(project).flatMap((root) => [backupFolder(root), cacheFolder(root)]),
  ];
  for (const folder of folders.filter((each) => existsSync(each))) {
    try {
      for (const path of [
        folder,
        ...pathsIn(folder).filter((each) => statSync(each).isDirectory()),
      ])
        accessSync(path, constants.W_OK);
    } catch (error) {
      throw new Refusal(
        `${folder} holds copies of the text, and cannot be changed from here (${messageOf(error)}). Nothing was forgotten. Run this outside the sandbox, or make that folder writable.`,
      );
    }
  }
}

/** Takes what was forgotten out of the journal and the backups, and drops the caches, which are rebuilt. */
export function purgeCopies(
  project: Project,
  doomed: Doomed,
  records: HistoryRecord[],
  items: KnowledgeItem[],
): void {
  const roots = rootsOf(project);
  const texts = tellingTexts(records, items);
  purgeJournal(project, doomed, texts);
  for (const root of roots) {
    for (const path of pathsIn(backupFolder(root)).filter((each) => statSync(each).isFile()))
      purgeBackup(path, doomed, texts);
    dropCaches(cacheFolder(root));
  }
  unsaved.clear();
}

/** Every worktree of the clone, also those that are gone. */
function rootsOf({ root }: Project): string[] {
  return [
    ...new Set([
      root,
      privateHomeOf(root),
      ...rootsInWorktrees(root),
      ...readJournal(root).entries.map((entry) => entry.root),
    ]),
  ];
}

function purgeJournal({ root }: Project, doomed: Doomed, texts: string[]): void {
  const { folder, entries } = readJournal(root);
  for (const { name, ...entry } of entries) {
    const cleaned = {
      ...entry,
      before: without(entry.before, doomed),
      after: without(entry.after, doomed),
    };
    if (JSON.stringify(cleaned) !== JSON.stringify(entry)) writeState(join(folder, name), cleaned);
  }
  // A damaged or half-written file is of no use, and may hold the text.
  const sound = new Set(entries.map(({ name }) => join(folder, name)));
  for (const path of pathsIn(folder).filter((each) => !sound.has(each))) {
    const content = readFileSync(path, 'utf8');
    if (texts.some((text) => content.includes(text))) rmSync(path, { force: true });
  }
}

function without(contents: Contents, doomed: Doomed): Contents {
  const draft = new Draft(asHistory({ ...contents, others: [] }));
  erase(draft, doomed);
  if (!draft.changed) return contents;
  const { records, items } = contentsOf(draft.result());
  const placeOf = new Map(contents.items.map((item) => [wordsOf(item), item.place]));
  return {
    ...contents,
    records,
    items: items.map((item) => ({ ...item, place: placeOf.get(wordsOf(item)) ?? item.place })),
  };
}

function purgeBackup(path: string, doomed: Doomed, texts: string[]): void {
  const old = readFileSync(path);
  const history = outline(old);
  const draft = new Draft(history);
  erase(draft, doomed);
  // The log that a record was migrated from has the text in a shape of its own.
  const isLog = !history.recordsIntro && texts.some((text) => old.includes(text));
  const bytes = isLog
    ? Buffer.from(texts.reduce((log, text) => log.replaceAll(text, secretMask), old.toString()))
    : draft.result().bytes;
  if (!bytes.equals(old)) writePrivateFile(path, bytes);
}

/** Hook state names records only by id, and guards need theirs. */
function dropCaches(folder: string): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (/^recall-|\.html$|^transcripts/.test(name))
      rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
  }
}

function pathsIn(folder: string): string[] {
  return existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
    : [];
}
