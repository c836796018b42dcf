import { resolve } from 'node:path';
import { isOldStructure } from '../../history/complete.js';
import { formatVersion } from '../../history/format.js';
import { outline, type Outline } from '../../history/outline.js';
import { Refusal } from '../../errors.js';
import { assertText, readBytes } from '../../store/read-history.js';
import { realPath } from '../../store/real-path.js';
import { rewriteFile, type Rewrite } from '../../store/rewrite-file.js';
import type { Conflict } from './block-merger.js';
import { withoutConflicts } from './conflict-markers.js';
import { mergeHistories } from './merge-histories.js';
import { mapVersions, type Versions } from './pieces.js';

/** Merges three files into the one that is ours, as git asks of a driver. */
export async function mergeFiles(
  cwd: string,
  names: Versions<string>,
  dryRun: boolean | undefined,
): Promise<Conflict[]> {
  const files = mapVersions(names, (name) => ({ name, path: realPath(resolve(cwd, name)) }));
  const read = (version: keyof Versions<string>): Outline => {
    const bytes = readBytes(files[version]);
    if (!bytes)
      throw new Refusal(
        `${names[version]} does not exist. Give three files: rrr merge BASE OURS THEIRS`,
      );
    return mergeable(bytes, version);
  };
  const compose = (): Rewrite<Conflict[]> => {
    const { bytes, conflicts } = mergeHistories(
      { base: read('base'), ours: read('ours'), theirs: read('theirs') },
      'mark',
    );
    return { chunks: [bytes], result: conflicts };
  };
  return dryRun ? compose().result : rewriteFile(files.ours.path, compose);
}

export function assertKnownFormat({ format }: Outline, name: string): void {
  if (format <= formatVersion) return;
  throw new Refusal(
    `${name} is in format ${format}, and this program knows format ${formatVersion}. Upgrade rrr-context-history.`,
  );
}

function mergeable(bytes: Buffer, version: keyof Versions<string>): Outline {
  const name = {
    base: 'The common ancestor of the history',
    ours: 'Our history',
    theirs: 'Their history',
  }[version];
  assertText(bytes, name);
  const history = outline(bytes);
  assertKnownFormat(history, name);
  if (isOldStructure(history)) {
    throw new Refusal(
      `${name} has no records section, so it cannot be merged by record. If git reports a conflict, run \`rrr resolve\`.`,
    );
  }
  if (!history.conflictLine) return history;
  // Where branches merged each other, git makes the base by a merge of its own, and leaves that one's conflicts in it.
  if (version === 'base') return outline(Buffer.from(withoutConflicts(bytes.toString())));
  throw new Refusal(
    `${name} was committed with conflict markers, at line ${history.conflictLine}. Mend them with \`rrr resolve\`.`,
  );
}
