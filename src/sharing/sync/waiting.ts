import { join } from 'node:path';
import { attempt } from '../../errors.js';
import { outline } from '../../history/outline.js';
import { historyStamp } from '../../recall/cache/cache-key.js';
import { findClone } from '../../store/clone.js';
import { fileStamp } from '../../store/file-stamp.js';
import { historyFile, type Project } from '../../store/project.js';
import { readHistory } from '../../store/read-history.js';
import { readState, writeState } from '../../store/state-file.js';
import { cacheFolder } from '../../store/user-folders.js';
import { count } from '../../text/count.js';
import { SharedBranch } from './branch.js';
import { syncedRemote } from './synced.js';

interface Waiting {
  stamp: string;
  out: number;
  in: number;
}

/** A sentence on what the next sync would move, as far as git's refs tell. It asks no remote. */
export async function describeWaiting(project: Project): Promise<string | undefined> {
  const remote = syncedRemote(project.root);
  const clone = remote ? findClone(project.root) : undefined;
  if (!remote || !clone) return undefined;
  const branch = new SharedBranch(project.root, clone, remote);
  const refFiles = [branch.trackingRef, 'packed-refs', 'reftable'].map((name) =>
    join(clone.commonFolder, name),
  );
  const stamp = [historyStamp(historyFile(project)), ...refFiles.map(fileStamp)].join();
  const path = join(cacheFolder(project.root), 'waiting.json');
  let waiting = readState(path) as Waiting | undefined;
  if (waiting?.stamp !== stamp) {
    const counted = { stamp, ...(await countWaiting(project, branch)) };
    attempt(() => {
      writeState(path, counted);
    });
    waiting = counted;
  }
  if (waiting.out + waiting.in === 0) return undefined;
  return `${count(waiting.out, 'record')} to send and ${waiting.in} to take in.`;
}

async function countWaiting(
  project: Project,
  branch: SharedBranch,
): Promise<Omit<Waiting, 'stamp'>> {
  const [sharedText, baseText] = await Promise.all([
    branch.textAt(branch.trackingRef),
    branch.lastMerged().then((commit) => branch.textAt(commit)),
  ]);
  const [local, shared, base] = [
    readHistory(historyFile(project)),
    outline(Buffer.from(sharedText)),
    outline(Buffer.from(baseText)),
  ].map(
    ({ records, view }) =>
      new Set(
        records.map(({ start, end }) =>
          view.slice(start, end).replaceAll('\r', '').replace(/\n+$/, ''),
        ),
      ),
  ) as [Set<string>, Set<string>, Set<string>];
  return {
    out: local.difference(shared).difference(base).size,
    in: shared.difference(local).difference(base).size,
  };
}
