import { join } from 'node:path';
import { attempt } from '../errors.js';
import { historyStamp } from '../recall/cache/cache-key.js';
import { findClone } from '../store/clone.js';
import { entryNames, fingerprintIn, journalFolder, outsideMark } from '../store/journal/files.js';
import { branchesStamp } from '../store/other-copies.js';
import { historyFile, type Project } from '../store/project.js';
import { readState, writeState } from '../store/state-file.js';
import { cacheFolder } from '../store/user-folders.js';

/** What the last look found, so that the next can mostly be skipped. */
interface LastLook {
  historyStamp: string;
  /** The branches, and the last change by someone else that the journal knows of. */
  surroundings: string;
  told: string[];
}

/** A sentence on what went missing from the history, unless nothing did or that has been said before. */
export async function newlyMissing(project: Project): Promise<string | undefined> {
  const names = entryNames(journalFolder(project.root));
  if (names.length === 0) return undefined;
  const file = historyFile(project);
  const clone = findClone(project.root);
  const path = join(cacheFolder(project.root), 'missing.json');
  const last = readState(path) as LastLook | undefined;
  const now = {
    historyStamp: historyStamp(file),
    surroundings: [
      clone && branchesStamp(clone),
      names.findLast((name) => fingerprintIn(name) === outsideMark),
    ].join(),
  };
  const isUnmoved = last?.surroundings === now.surroundings;
  if (isUnmoved && last.historyStamp === now.historyStamp) return undefined;

  const { lookForMissing } = await import('./describe-missing.js');
  const ownPrint = isUnmoved ? fingerprintIn(names.at(-1) as string) : undefined;
  const { sentence, told } = await lookForMissing(project, file, last?.told ?? [], ownPrint);
  const isSaved = attempt(() => {
    writeState(path, { ...now, told } satisfies LastLook);
    return true;
  });
  // What cannot be noted as told would be told at every start.
  return isSaved ? sentence : undefined;
}
