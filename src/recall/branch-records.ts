import { Refusal } from '../errors.js';
import { keyOfRecord } from '../history/contents.js';
import { shortIds } from '../history/directory.js';
import { outline } from '../history/outline.js';
import { currentBranch, findClone } from '../store/clone.js';
import { git } from '../store/git.js';
import { readJournal } from '../store/journal/files.js';
import { historyFile, type Project } from '../store/project.js';
import { readHistory } from '../store/read-history.js';
import { shortHash } from '../text/short-hash.js';

/** The ids of the records of the current branch's work: written on it here, or committed on it by anyone. */
export async function idsOfBranch(project: Project): Promise<string[]> {
  const { root } = project;
  const clone = findClone(root);
  const branch = clone && currentBranch(clone);
  if (!branch) throw new Refusal('No branch is checked out here. Give a period with `since`.');
  const written = readJournal(root)
    .entries.filter((entry) => entry.branch === branch && entry.run.verb === 'record')
    .flatMap(({ before, after }) => [
      ...new Set(after.records.map(keyOfRecord)).difference(
        new Set(before.records.map(keyOfRecord)),
      ),
    ]);
  return [...written.map(shortHash), ...(await committedSinceFork(project))];
}

async function committedSinceFork(project: Project): Promise<string[]> {
  const file = historyFile(project);
  for (const trunk of ['origin/HEAD', 'main', 'master']) {
    const fork = await git(project.root, 'merge-base', 'HEAD', trunk);
    const before = fork && (await git(project.root, 'show', `${fork}:./${file.fromHome}`));
    if (before)
      return [
        ...new Set(shortIds(readHistory(file))).difference(
          new Set(shortIds(outline(Buffer.from(before)))),
        ),
      ];
  }
  return [];
}
