import { existsSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { findSecrets } from '../../archive/secrets/find-secrets.js';
import { attempt, Refusal } from '../../errors.js';
import { isOldStructure } from '../../history/complete.js';
import { readItem, type Contents, isEmpty } from '../../history/contents.js';
import { differenceBetween, type Difference } from '../../history/difference.js';
import { formatHeading, headingIn } from '../../history/heading.js';
import { outline, type Outline } from '../../history/outline.js';
import type { Progress } from '../../progress.js';
import { findClone } from '../../store/clone.js';
import { replaceHistory } from '../../store/edit-history.js';
import { git } from '../../store/git.js';
import { destinationOf } from '../../store/new-history.js';
import type { Project } from '../../store/project.js';
import { countLineBreaks, withoutBom } from '../../text/lines.js';
import type { Conflict } from '../merge/block-merger.js';
import { assertKnownFormat } from '../merge/merge-files.js';
import { SharedBranch, syncBranch } from './branch.js';
import { mergeShared } from './merge-shared.js';
import { noteSynced, syncedRemote } from './synced.js';

/** What moved in one direction. */
export interface Traffic {
  knowledge: { added: string[]; removed: string[] };
  /** Headings. A record that was amended counts as added. */
  records: { added: string[]; removed: string[] };
}

export interface Synced {
  status: 'synced' | 'unchanged';
  file: string;
  remote: string;
  incoming: Traffic;
  outgoing: Traffic;
  /** Both sides of each are kept. */
  conflicts: Conflict[];
  warnings?: string[];
}

const mostTries = 12;

/** Shares a private history through a branch of its own: fetches, merges by record, and pushes. */
export async function syncHistory(
  project: Project,
  named: string | undefined,
  dryRun: boolean | undefined,
  progress?: Progress,
): Promise<Synced> {
  const { root } = project;
  const clone = findClone(root);
  if (!clone)
    throw new Refusal('This project is in no git repository, so there is no remote to sync with.');
  const { file, isPrivate } = await destinationOf(project);
  if (!isPrivate) {
    throw new Refusal(
      `${file.fromHome} is committed with the code, and sync shares only a private history. To switch, run \`git rm --cached ${file.fromHome}\`, add it to .gitignore, and commit that.`,
    );
  }
  const branch = new SharedBranch(root, clone, await chooseRemote(root, named));
  const rounds: Round[] = [];
  for (let tries = 1; tries <= mostTries; tries++) {
    progress?.('Fetching', 0, 3);
    const theirs = await branch.fetch();
    if (!theirs && !existsSync(file.path))
      throw new Refusal(
        `Neither this clone nor "${branch.remote}" has a history yet. Nothing was changed.`,
      );
    progress?.('Merging', 1, 3);
    const round = await mergeFrom(project, branch, theirs, dryRun);
    rounds.push(round);
    if (dryRun) return report(rounds, branch);
    if (theirs) await branch.noteMerged(theirs);
    progress?.('Pushing', 2, 3);
    const commit = round.text === undefined ? undefined : await branch.commit(round.text, theirs);
    if (!commit || (await branch.push(commit))) {
      if (commit) await branch.noteMerged(commit);
      attempt(() => {
        noteSynced(root, branch.remote);
      });
      return report(rounds, branch);
    }
    await pause(Math.random() * 100 * tries);
  }
  throw new Refusal(
    `Others kept pushing to ${syncBranch}. What came in is merged; run \`rrr sync\` again to send yours.`,
  );
}

async function chooseRemote(root: string, named: string | undefined): Promise<string> {
  const remotes = (await git(root, 'remote'))?.split('\n').filter(Boolean) ?? [];
  const usual = [syncedRemote(root), 'origin', remotes.length === 1 ? remotes[0] : undefined];
  const remote = (named ? [named] : usual).find((name) => name && remotes.includes(name));
  if (remote) return remote;
  if (remotes.length === 0)
    throw new Refusal(
      'This clone has no remote. Add one with `git remote add`. Nothing was changed.',
    );
  throw new Refusal(`Name the remote with --remote: ${remotes.join(', ')}. Nothing was changed.`);
}

interface Round {
  file: string;
  incoming: Difference;
  outgoing: Difference;
  conflicts: Conflict[];
  /** What to push, unless the remote has it. */
  text?: string;
  warnings?: string[];
}

async function mergeFrom(
  project: Project,
  branch: SharedBranch,
  theirs: string | undefined,
  dryRun: boolean | undefined,
): Promise<Round> {
  const [shared, base] = (
    await Promise.all([
      branch.textAt(theirs),
      branch.lastMerged().then((commit) => branch.textAt(commit)),
    ])
  ).map(asShared) as [Outline, Outline];
  const name = `The history on ${branch.remote}/${syncBranch}`;
  assertKnownFormat(shared, name);
  if (shared.conflictLine || isOldStructure(shared) || shared.bytes.includes('\ufffd')) {
    throw new Refusal(
      `${name} has conflict markers, no records section or text that is not UTF-8. Mend it on that branch. Nothing was changed.`,
    );
  }
  return replaceHistory(project, { verb: 'sync', dryRun }, async (own, { file }) => {
    const local =
      own.eol === '\n' && own.view.startsWith('#') ? own : asShared(own.bytes.toString());
    const { bytes, conflicts } = mergeShared(base, local, shared);
    const merged = outline(bytes);
    const outgoing = differenceBetween(shared, merged);
    await assertNoSecret(merged, shared, file.name);
    const text = bytes.equals(shared.bytes) ? undefined : bytes.toString();
    const result = {
      file: file.name,
      incoming: differenceBetween(local, merged),
      outgoing,
      conflicts,
      text,
    };
    if (bytes.equals(local.bytes)) return { bytes: own.bytes, result };
    return {
      bytes: own.eol === '\n' ? bytes : Buffer.from(bytes.toString().replaceAll('\n', own.eol)),
      result,
    };
  });
}

/** The shared file has LF line ends and no byte order mark, whatever each clone's has. */
function asShared(text: string): Outline {
  return outline(Buffer.from(withoutBom(text).replaceAll('\r\n', '\n')));
}

/** Looks at every line that the remote lacks, since a person may have typed anywhere. */
async function assertNoSecret(merged: Outline, shared: Outline, file: string): Promise<void> {
  const known = new Set(shared.view.split('\n'));
  const lines = merged.view.split('\n').map((line) => (known.has(line) ? '' : line));
  const text = Buffer.from(lines.join('\n'), 'latin1').toString();
  const [secret] = await findSecrets(text);
  if (!secret) return;
  const line = 1 + countLineBreaks(text.slice(0, secret.start));
  throw new Refusal(
    `${file} holds what looks like ${secret.kind}, near line ${line}, so nothing was pushed or changed. \`rrr audit\` proposes a plan that masks it.`,
  );
}

function report(rounds: Round[], { remote }: SharedBranch): Synced {
  const last = rounds.at(-1) as Round;
  const incoming = trafficOf(rounds.map((round) => round.incoming));
  const hasMoved =
    last.text !== undefined ||
    rounds.some(({ incoming: { before, after } }) => !isEmpty(before) || !isEmpty(after));
  return {
    status: hasMoved ? 'synced' : 'unchanged',
    file: last.file,
    remote,
    incoming,
    outgoing: trafficOf([last.outgoing]),
    conflicts: rounds.flatMap(({ conflicts }) => conflicts),
    warnings: last.warnings,
  };
}

function trafficOf(differences: Difference[]): Traffic {
  const names = (side: keyof Difference, read: (contents: Contents) => string[]): Set<string> =>
    new Set(differences.flatMap((difference) => read(difference[side])));
  const headings = ({ records }: Contents): string[] =>
    records.map((text) => formatHeading(headingIn(text)));
  const words = ({ items }: Contents): string[] => items.map((item) => readItem(item).text);
  return {
    knowledge: {
      added: [...names('after', words).difference(names('before', words))],
      removed: [...names('before', words).difference(names('after', words))],
    },
    records: {
      added: [...names('after', headings)],
      removed: [...names('before', headings).difference(names('after', headings))],
    },
  };
}
