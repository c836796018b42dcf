import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { passOver } from '../errors.js';
import { formatHeading } from '../history/heading.js';
import { readKnowledge } from '../history/knowledge.js';
import { headingOf, type Outline } from '../history/outline.js';
import { minuteAt, instantOf } from '../history/clock.js';
import { readUserManifest } from '../hosts/installation/user-manifest.js';
import { describeMissing } from '../keeping/describe-missing.js';
import { syncedRemote } from '../sharing/sync/synced.js';
import { describeWaiting } from '../sharing/sync/waiting.js';
import { git } from '../store/git.js';
import { peekManifest } from '../store/install-manifest.js';
import { journalFolder } from '../store/journal/files.js';
import { locate } from '../store/journal/locate.js';
import { historyFile, type HistoryFile, type Project } from '../store/project.js';
import { historyProblems, readHistory } from '../store/read-history.js';
import { count } from '../text/count.js';
import { cut } from '../text/cut.js';
import { describeSharing, sharingOf } from '../setup/sharing.js';
import { ok, problem, warning, type Finding } from '../hosts/installation/check.js';

/** This many commits since the last record suggest that archiving has stopped. */
const quietCommits = 30;

export async function checkHistory(project: Project): Promise<Finding[]> {
  const file = historyFile(project);
  if (project.isHome && readUserManifest()) return [];
  if (!existsSync(file.path)) {
    const isExpected = readUserManifest() && !peekManifest(project.root);
    const absent = isExpected
      ? ok('There is none yet. The first archive makes one.')
      : warning(`${file.name} does not exist yet.`, 'Run `rrr init`.');
    return [absent, ...(await checkKeeping(project, readHistory(file)))];
  }
  const history = readHistory(file);
  const items = count(readKnowledge(history).length, 'knowledge item');
  return [
    ok(`${file.name} holds ${count(history.records.length, 'record')} and ${items}.`),
    ...historyProblems(file, history).map((message) => ({ status: 'problem' as const, message })),
    ...unwritable(file),
    await lastRecord(project, history),
    ok(describeSharing(await sharingOf(project))),
    ...(await checkKeeping(project, history)),
  ];
}

/** What is missing from the history, and what waits to be synced. */
async function checkKeeping(project: Project, history: Outline): Promise<Finding[]> {
  const { lost, elsewhere, damaged } = await locate(project, history, { quick: false });
  const others = elsewhere.filter(({ lack }) => lack.kind === 'record').length;
  const waiting = await describeWaiting(project);
  const remote = syncedRemote(project.root);
  return [
    lost.length > 0 &&
      warning(
        describeMissing(lost, historyFile(project).name),
        'If that was not meant, run `rrr restore`.',
      ),
    others > 0 && ok(`${count(others, 'record')} of other branches can be recalled here too.`),
    damaged > 0 &&
      warning(
        `${count(damaged, 'file')} of the journal cannot be read, so \`restore\` lacks what they held.`,
        `Delete them from ${journalFolder(project.root)}.`,
      ),
    remote &&
      (waiting
        ? warning(`To be synced with ${remote}: ${waiting}`, 'Run `rrr sync`.')
        : ok(`Nothing waits to be synced with ${remote}.`)),
  ].filter((finding) => typeof finding === 'object');
}

function unwritable({ path, name }: HistoryFile): Finding[] {
  try {
    for (const place of [path, dirname(path)]) accessSync(place, constants.W_OK);
    return [];
  } catch (error) {
    passOver(error);
    return [
      problem(
        `${name} or its folder is read-only, so nothing can be archived.`,
        "Make both writable. Inside Codex's sandbox this is expected: run `doctor` in a terminal.",
      ),
    ];
  }
}

async function lastRecord({ root }: Project, history: Outline): Promise<Finding> {
  const [newest] = history.records;
  if (!newest) return ok('No record has been written yet.');
  const heading = headingOf(history, newest);
  const { date, time = '23:59' } = heading;
  const name = cut(formatHeading(heading), 100);
  if (!date) return ok(`The first record has no date: ${name}`);
  const days = (Date.parse(minuteAt().date) - Date.parse(date)) / 86_400_000;
  const message = `The last record was written ${days > 0 ? `${count(days, 'day')} ago` : 'today'}: ${name}`;
  const commits = Number(
    await git(
      root,
      'rev-list',
      '--count',
      `--since=${new Date(instantOf({ date, time })).toISOString()}`,
      'HEAD',
      '--',
      '.',
    ),
  );
  if (!(commits >= quietCommits)) return ok(message);
  return warning(
    `${message}. ${count(commits, 'commit')} came after it.`,
    'If they held something worth keeping, ask the agent to archive it, and see that it can.',
  );
}
